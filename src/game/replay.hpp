#pragma once

#include "game/player.hpp"

#include <string>
#include <string_view>

namespace lifebreak {

/// Enough to play a match again without its players, and to check that it came out the same.
struct Replay {
    MatchSettings settings;
    MatchLog log;
    MatchResult result;
    /// One for each seat, or none if no bot logged anything.
    std::vector<BotLog> bot_logs;
};

/// The match so far; it need not be over.
[[nodiscard]] Replay replay_of(const Match& match, const Players& players);

/// One line of JSON, described in docs/games.md.
[[nodiscard]] std::string replay_text(const Replay& replay);

/// Throws an InputError that names `source` and what is wrong with it.
[[nodiscard]] Replay parse_replay(std::string_view text, std::string_view source);

/// Whether a file is meant as a replay, by its name or its first bytes.
[[nodiscard]] bool is_replay_file(const std::string& path);

/// A path, or "-" for standard input.
[[nodiscard]] Replay load_replay(const std::string& file);

} // namespace lifebreak
