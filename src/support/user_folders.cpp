#include "support/user_folders.hpp"

#include <array>
#include <cstdlib>

namespace lifebreak {

std::optional<std::filesystem::path> user_folder(UserFolder kind) {
    struct Place {
        const char* variable;
        const char* under_home;
    };
    constexpr std::array<Place, 3> places{
        {{"XDG_CONFIG_HOME", ".config"}, {"XDG_DATA_HOME", ".local/share"}, {"XDG_CACHE_HOME", ".cache"}}};
    const Place& place = places.at(static_cast<std::size_t>(kind));

    // A relative path would put files in the working folder.
    if (const char* chosen = std::getenv(place.variable); chosen != nullptr && chosen[0] == '/') {
        return std::filesystem::path{chosen} / "lifebreak";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && home[0] == '/') {
        return std::filesystem::path{home} / place.under_home / "lifebreak";
    }
    return std::nullopt;
}

} // namespace lifebreak
