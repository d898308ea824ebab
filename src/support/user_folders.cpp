#include "support/user_folders.hpp"

#include "platform/folders.hpp"

#include <fmt/format.h>

namespace lifebreak {

std::optional<std::filesystem::path> user_folder(UserFolder kind) {
    const auto shared = kind == UserFolder::config ? platform::config_folder()
                        : kind == UserFolder::data ? platform::data_folder()
                                                   : platform::cache_folder();
    return shared ? std::optional{*shared / "lifebreak"} : std::nullopt;
}

std::filesystem::path unused_home_file(std::string_view usual_folder, std::string_view stem,
                                       std::string_view extension) {
    namespace fs = std::filesystem;
    fs::path folder = platform::personal_folder(usual_folder).value_or(usual_folder);
    std::error_code unknown;
    if (!fs::is_directory(folder, unknown)) {
        folder = platform::home_folder().value_or(".");
    }
    fs::path file;
    for (int number = 1; file.empty() || fs::exists(file, unknown); ++number) {
        file = folder / fmt::format("{}-{:03}{}", stem, number, extension);
    }
    return file;
}

} // namespace lifebreak
