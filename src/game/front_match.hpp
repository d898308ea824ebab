#pragma once

#include "game/swarm_match.hpp"

namespace lifebreak {

/// A team that holds this much of the land has won.
constexpr int winning_land_percent = 75;

/// The input that puts a team's lure on that cell, or the nearest one in the world. An input of 0 leaves it none.
[[nodiscard]] int lure_input(Point cell, Size world);

/// Two teams fight over land: the live cells are seat 0's, in the west, and the dead ones seat 1's. A score is the land
/// held. docs/games.md has the rules.
class FrontMatch final : public CrowdMatch {
public:
    FrontMatch(const MatchSettings& settings, const MatchBackend& backend);

    /// Where the lures were in the last tick.
    [[nodiscard]] const std::array<shared::Lure, max_seats>& lures() const { return lures_; }

private:
    std::optional<Ending> advance(const Inputs& inputs) override;
    void change_rule(const Rule& rule) override;
    void count_land();

    std::array<shared::Lure, max_seats> lures_{};
};

/// The field of a match with those settings, as yet without lures or random bits.
[[nodiscard]] Front front_of(const MatchSettings& settings);
/// How far from its lure a team's balls gather, in cells.
[[nodiscard]] int lure_spread(Size world);

} // namespace lifebreak
