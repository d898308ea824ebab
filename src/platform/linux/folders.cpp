#include "platform/folders.hpp"

#include <cctype>
#include <cstdlib>

namespace lifebreak::platform {
namespace {

/// Follows the XDG rules. They ignore a relative path, which would put files in the working folder.
std::optional<std::filesystem::path> xdg_folder(const char* variable, const char* under_home) {
    if (const char* chosen = std::getenv(variable); chosen != nullptr && chosen[0] == '/') {
        return chosen;
    }
    if (const auto home = home_folder(); home && home->is_absolute()) {
        return *home / under_home;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::filesystem::path> home_folder() {
    if (const char* home = std::getenv("HOME")) {
        return home;
    }
    return std::nullopt;
}

std::optional<std::filesystem::path> personal_folder(std::string_view name) {
    const auto home = home_folder();
    return home ? std::optional{*home / name} : std::nullopt;
}

std::optional<std::filesystem::path> folder_of_program(std::string_view name) {
    std::string hidden = ".";
    for (const unsigned char letter : name) {
        hidden += static_cast<char>(std::tolower(letter));
    }
    return personal_folder(hidden);
}

std::optional<std::filesystem::path> config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::optional<std::filesystem::path> data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::optional<std::filesystem::path> cache_folder() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

} // namespace lifebreak::platform
