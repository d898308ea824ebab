#pragma once

#include "game/campaign_match.hpp"
#include "game/player.hpp"

namespace lifebreak {

/// A copy of all that it takes to draw a paddle game.
struct FieldFrame {
    Court court{};
    std::vector<Seat> seats;
    std::vector<Paddle> paddles;
    std::vector<Ball> balls;
    /// Shared between frames for as long as the wall stays the same.
    std::shared_ptr<const Grid> cells;
    std::uint64_t wall_revision = 0;
    std::optional<Goal> goal;
    std::uint64_t left_to_goal = 0;
};

struct CampaignFrame {
    CampaignStatus status;
    /// The cells in the wall, in any state but 0.
    int population = 0;
    std::vector<Chain> chains;
    /// The cells that those chains have cost.
    Grid victims;
};

/// One moment of a match, for another thread to show.
struct MatchFrame {
    /// The same object for all frames of a match, and another for the next match.
    std::shared_ptr<const MatchSettings> settings;
    std::uint64_t ticks = 0;
    /// Where a replay ends. Empty in a live match.
    std::optional<std::uint64_t> recorded_ticks;
    /// Set once the match is over, or a replay has reached the end of its recording.
    std::optional<Ending> ending;
    /// The rule that the wall or the swarm's world evolves under.
    Rule rule;
    bool rule_edited = false;
    std::vector<PlayerResult> players;
    std::optional<FieldFrame> field;
    std::optional<CampaignFrame> campaign;
    /// Only `front` has any.
    std::array<shared::Lure, max_seats> lures{};

    /// The level that is being played, or null in a game that has none.
    [[nodiscard]] const Level* level() const;
};

/// `earlier` is the last frame of the same match, if there was one.
[[nodiscard]] MatchFrame frame_of(const Match& match, const Players& players, const MatchFrame* earlier);

} // namespace lifebreak
