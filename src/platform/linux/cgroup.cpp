#include "platform/linux/cgroup.hpp"

#include <algorithm>
#include <fstream>

namespace lifebreak::platform {

std::optional<std::uint64_t> cgroup_memory_limit(std::istream& membership, const std::filesystem::path& root) {
    std::optional<std::uint64_t> lowest;
    std::string controllers;
    std::string group;
    for (std::string number; std::getline(membership, number, ':') && std::getline(membership, controllers, ':') &&
                             std::getline(membership, group);) {
        const bool is_version_2 = controllers.empty();
        if (!is_version_2 && controllers != "memory") {
            continue;
        }
        // A container may be told the host's name for its group, and see that group as the root.
        std::filesystem::path folder = root / controllers;
        for (const std::filesystem::path& part : std::filesystem::path{group}) {
            folder /= part.relative_path();
            std::ifstream file{folder / (is_version_2 ? "memory.max" : "memory.limit_in_bytes")};
            if (std::uint64_t limit = 0; file >> limit) {
                lowest = std::min(limit, lowest.value_or(limit));
            }
        }
    }
    return lowest;
}

} // namespace lifebreak::platform
