#include "ui/explorer/stamps.hpp"

#include "patterns/pattern.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"
#include "support/user_folders.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

std::filesystem::path stamp_folder() {
    const auto data = user_folder(UserFolder::data);
    return data ? *data / "stamps" : "";
}

void make_folder(const std::filesystem::path& folder) {
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error) {
        throw RunError(
            fmt::format("cannot make the folder {} for stamps: {}", in_quotes(folder.string()), error.message()));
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

std::vector<std::filesystem::path> stamp_files() {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{stamp_folder(), error}, end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code unknown;
            entry->is_regular_file(unknown) && !entry->path().filename().string().starts_with('.')) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files, {}, [](const auto& file) { return lower_case(file.filename().string()); });
    return files;
}

std::filesystem::path save_stamp(std::string_view name, const Grid& cells, const Rule& rule) {
    if (name.starts_with('.') || name.find_first_of("/\\") != std::string_view::npos) {
        throw InputError("a stamp's name is a file's name, so it cannot begin with a dot or hold a slash");
    }
    make_folder(stamp_folder());
    auto file =
        name.empty() ? first_free(stamp_folder(), "Stamp", ".rle") : stamp_folder() / fmt::format("{}.rle", name);
    if (is_taken(file)) {
        throw InputError(fmt::format("there is a stamp called {} already", in_quotes(name)));
    }
    save_file(file, to_rle(cells, rule));
    return file;
}

std::filesystem::path remove_stamp(const std::filesystem::path& file) {
    auto folder = stamp_folder() / "removed";
    make_folder(folder);
    std::error_code error;
    std::filesystem::rename(file, first_free(folder, file.stem().string(), file.extension().string()), error);
    if (error) {
        throw RunError(fmt::format("cannot remove {}: {}", file.string(), error.message()));
    }
    return folder;
}

} // namespace lifebreak
