#pragma once

#include "arena/bot.hpp"

namespace lifebreak {

/// Something in a folder of bots that does not play.
struct SkippedFile {
    /// Like a bot's name, it cannot command a terminal.
    std::string file;
    std::string reason;

    bool operator==(const SkippedFile&) const = default;
};

struct Entries {
    std::vector<Bot> bots;
    std::vector<SkippedFile> skipped;
};

/// Loads several bots, where a folder stands for the scripts in it. No two get the same name.
[[nodiscard]] Entries load_bots(Game game, const std::vector<std::string>& specs);

} // namespace lifebreak
