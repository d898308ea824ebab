#pragma once

#include "arena/bot_player.hpp"
#include "game/replay.hpp"

namespace lifebreak {

[[nodiscard]] Bot script_bot(std::string text, const std::string& name = "test.js");
[[nodiscard]] Bot program_bot(std::string command);

/// A Territory script that runs `action` on each message, with its number from 1 in `n`, and then walks at random.
/// `action` is on line 3.
[[nodiscard]] Bot walker_that(const std::string& action);

/// ASCII text as Windows saves it under the name "Unicode".
[[nodiscard]] std::string as_utf16(std::string_view text);

/// A match that has been played, and what its first seat's bot did in it.
struct Bout {
    Replay replay;
    std::shared_ptr<BotMonitor> monitor;

    /// The first seat's, or "no fault".
    [[nodiscard]] std::string fault() const { return replay.result.players[0].fault.value_or("no fault"); }
    [[nodiscard]] std::uint64_t score(int seat) const { return replay.result.players[seat].standing.score; }
};

/// The default bot takes the other seat, if there is one.
[[nodiscard]] Bout play_bout(const Bot& bot, std::uint64_t ticks, Game game = Game::territory, std::uint64_t seed = 1);

} // namespace lifebreak
