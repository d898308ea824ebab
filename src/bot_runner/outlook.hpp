#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace lifebreak {

/// What lets a runner put several Territory messages to its script for one exchange with the host, which costs more
/// than a simple bot's move does. While the opponent is too far away to interfere, the cells around a bot already
/// decide whether each of its next moves works. The script sees none of this, and the host still judges every move.
struct Outlook {
    static constexpr int reach = 15;

    /// How many messages follow the one that this comes with.
    std::int32_t messages = 0;
    std::array<std::uint32_t, reach> ids{};
    /// A row a word and a cell a bit, with the bot at (reach, reach).
    std::array<std::uint32_t, 2 * reach + 1> blocked{};
};

/// `members` follow the id, each after its comma.
[[nodiscard]] inline std::string message_line(std::uint32_t id, std::string_view members) {
    return ("{\"id\":" + std::to_string(id)).append(members).append("}\n");
}

[[nodiscard]] constexpr std::string_view territory_members(bool moved) {
    return moved ? R"(,"done":true,"success":true)" : R"(,"done":false,"success":false)";
}

} // namespace lifebreak
