#pragma once

#include "game/player.hpp"

namespace lifebreak {

/// A result in words.
struct Announcement {
    /// As in "Ada wins" or "Game over".
    std::string headline;
    /// As in "Medium bot ran out of lives".
    std::string reason;
};

[[nodiscard]] Announcement announcement_of(Game game, const Ending& ending, const std::vector<PlayerResult>& players);

/// What a result calls a player: "Medium bot" for builtin:medium, and "West" for the swarm's first team.
[[nodiscard]] std::string display_name(const PlayerResult& player);

/// A side's part of both scores, to the nearest percent.
[[nodiscard]] int percent_held(const std::vector<PlayerResult>& players, int side);

} // namespace lifebreak
