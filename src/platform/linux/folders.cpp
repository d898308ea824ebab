#include "platform/folders.hpp"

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
