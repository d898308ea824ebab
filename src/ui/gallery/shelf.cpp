#include "ui/gallery/shelf.hpp"

#include "platform/files.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"
#include "support/user_folders.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

void make_folder(const std::filesystem::path& folder) {
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error) {
        throw RunError(fmt::format("cannot make the folder {}: {}", in_quotes(folder.string()), error.message()));
    }
}

bool is_taken(const std::filesystem::path& file) {
    std::error_code unknown;
    return std::filesystem::exists(file, unknown);
}

std::filesystem::path first_free(const std::filesystem::path& folder, std::string_view stem,
                                 std::string_view extension) {
    for (int number = 1;; ++number) {
        if (auto file = folder / fmt::format("{} {}{}", stem, number, extension); !is_taken(file)) {
            return file;
        }
    }
}

} // namespace

std::vector<std::filesystem::path> visible_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code unknown;
            entry->is_regular_file(unknown) && !entry->path().filename().string().starts_with('.')) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files, {}, [](const auto& file) { return lower_case(file.filename().string()); });
    return files;
}

Shelf::Shelf(std::string_view folder, std::string_view noun) : noun_{noun} {
    if (const auto data = user_folder(UserFolder::data)) {
        folder_ = *data / folder;
    }
}

std::vector<std::filesystem::path> Shelf::files() const {
    return visible_files(folder_);
}

std::filesystem::path Shelf::add(std::string_view name, std::string_view rle) const {
    if (name.starts_with('.') || name.find_first_of("/\\") != std::string_view::npos) {
        throw InputError(fmt::format("a {}'s name is a file's name, so it cannot begin with a dot or hold a slash",
                                     lower_case(noun_)));
    }
    if (const std::string allowed = platform::as_file_name(std::string{name}); allowed != name) {
        throw InputError(fmt::format("a {}'s name is a file's name, and this system has none like that; try {}",
                                     lower_case(noun_), in_quotes(allowed)));
    }
    make_folder(folder_);
    auto file = name.empty() ? first_free(folder_, noun_, ".rle") : folder_ / fmt::format("{}.rle", name);
    if (is_taken(file)) {
        throw InputError(fmt::format("there is a {} called {} already", lower_case(noun_), in_quotes(name)));
    }
    save_file(file, rle);
    return file;
}

std::filesystem::path Shelf::remove(const std::filesystem::path& file) const {
    auto folder = folder_ / "removed";
    make_folder(folder);
    std::error_code error;
    std::filesystem::rename(file, first_free(folder, file.stem().string(), file.extension().string()), error);
    if (error) {
        throw RunError(fmt::format("cannot remove {}: {}", file.string(), error.message()));
    }
    return folder;
}

} // namespace lifebreak
