#pragma once

#include "game/settings.hpp"
#include "patterns/open_world.hpp"

namespace lifebreak {

/// What the command line can ask of a match, beyond the world options.
struct MatchRequest {
    std::optional<std::string> level;
    std::optional<int> balls;
    std::optional<std::uint64_t> ticks;
};

struct RequestedMatch {
    MatchSettings settings;
    /// A sentence for each option that the game has no use for.
    std::vector<std::string> warnings;
};

/// The game's defaults as the options change them. The world's file stands for a level.
[[nodiscard]] RequestedMatch requested_match(Game game, const MatchRequest& request, const WorldRequest& world);

} // namespace lifebreak
