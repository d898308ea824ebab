#include "game/level_folder.hpp"

#include "files/source.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace lifebreak {
namespace {

std::filesystem::path unused_level_file(const std::filesystem::path& folder, const std::string& stem) {
    std::error_code ignored; // Saving reports it.
    std::filesystem::create_directories(folder, ignored);
    for (int number = 1;; ++number) {
        auto path = folder / (number == 1 ? stem + ".rle" : fmt::format("{}-{}.rle", stem, number));
        if (!std::filesystem::exists(path, ignored)) {
            return path;
        }
    }
}

} // namespace

LevelFolder::LevelFolder(std::filesystem::path folder, const std::function<void(const std::string&)>& skip)
    : folder_{std::move(folder)} {
    std::error_code absent;
    for (const auto& file : std::set<std::filesystem::path>{std::filesystem::directory_iterator{folder_, absent}, {}}) {
        try {
            if (file.extension() == ".rle") {
                levels_.push_back({load_level(file.string()), file});
            }
        } catch (const Error& error) {
            skip(error.what());
        }
    }
}

const SavedLevel* LevelFolder::find(const Level& level) const {
    const auto found = std::ranges::find(levels_, level, &SavedLevel::level);
    return found == levels_.end() ? nullptr : &*found;
}

std::string LevelFolder::unused_name(const std::string& name, const std::filesystem::path& own) const {
    for (int number = 1;; ++number) {
        std::string candidate = number == 1 ? name : fmt::format("{} {}", name, number);
        const auto has_it = [&](const SavedLevel& saved) { return saved.level.name == candidate && saved.file != own; };
        if (std::ranges::none_of(levels_, has_it) &&
            std::ranges::count(built_in_levels(), candidate, &Level::name) == 0) {
            return candidate;
        }
    }
}

SavedLevel LevelFolder::save(Level level, const std::filesystem::path& replacing) {
    level.name = unused_name(level.name, replacing);
    const auto old = std::ranges::find(levels_, replacing, &SavedLevel::file);
    // A file that was written by hand may hold notes which a level does not, so it is set aside and not overwritten.
    std::error_code absent;
    const bool ours = old != levels_.end() && std::filesystem::exists(replacing, absent) &&
                      Source::open(replacing.string())->read_all("a level", 16 << 20) == level_text(old->level);
    SavedLevel saved{std::move(level), replacing};
    if (!ours) {
        saved.file = unused_level_file(folder_, file_stem_for(saved.level.name));
    }
    save_file(saved.file, level_text(saved.level));
    if (ours) {
        *old = saved;
        return saved;
    }
    if (old != levels_.end() && replacing != saved.file) {
        remove(replacing);
    }
    std::erase_if(levels_, [&](const SavedLevel& other) { return other.file == saved.file; });
    levels_.push_back(saved);
    return saved;
}

std::filesystem::path LevelFolder::remove(const std::filesystem::path& file) {
    auto aside = unused_level_file(folder_ / "deleted", file.stem().string());
    std::error_code failure;
    std::filesystem::rename(file, aside, failure);
    if (failure && failure != std::errc::no_such_file_or_directory) {
        throw RunError(fmt::format("{} cannot be deleted: {}", printable(file.string()), failure.message()));
    }
    std::erase_if(levels_, [gone = file](const SavedLevel& saved) { return saved.file == gone; });
    return aside;
}

std::string file_stem_for(std::string_view title) {
    std::string stem = lower_case(title.substr(0, 40));
    std::ranges::replace_if(
        stem, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
    return stem;
}

} // namespace lifebreak
