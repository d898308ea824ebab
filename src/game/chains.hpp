#pragma once

#include "game/state_hash.hpp"
#include "game/wall.hpp"

#include <deque>

namespace lifebreak {

/// The cells that have died because of one hit.
struct Chain {
    /// Where the hit was, in 256ths of a field unit.
    Point place;
    /// Whether the hit came straight from the paddle, and not from a ricochet or a laser.
    bool shot = false;
    /// It starts with the cells that the ball itself destroyed. Each further one is a link.
    int length = 0;
    int links = 0;
    int points = 0;
    bool ended = false;
};

/// How many cells a hit has cost a wall: the solid cells that it would have without the hit, less those that it has.
/// Growth that the hit only prevented does not count, so the first number is never more than at the hit.
[[nodiscard]] constexpr int cells_lost(int at_hit, int without_hit, int with_hit) {
    return std::min(at_hit, without_hit) - with_hit;
}

/// Follows the effects of hits, by evolving for each a copy of the wall that was spared that hit and all later ones.
/// Comparing each copy with the next gives every death to exactly one hit.
class Chains {
public:
    /// Called when a chain has grown by `new_links`, or has ended with none.
    using Listener = std::function<void(Chain& chain, int new_links)>;

    Chains(const EngineFactory& make_engine, const Rule& rule, Size wall, int ticks_per_generation);

    /// `before` is the wall just before the hit that starts `chain`.
    void add_hit(Grid before, const Chain& chain);
    /// Call it after each generation of the real wall.
    void follow(const Grid& wall, const Listener& listener);

    [[nodiscard]] bool empty() const { return followed_.empty(); }
    /// Those that have not ended, the oldest first.
    [[nodiscard]] std::vector<Chain> spreading() const;
    /// The cells that would be solid but for the hits that are being followed.
    [[nodiscard]] Grid victims_in(const Grid& wall) const;
    void add_state(StateHash& hash) const;

private:
    struct Followed {
        Chain chain;
        Grid spared;
        int solid_at_hit = 0;
        int generations = 0;
        int generations_since_link = 0;
    };

    WallForecast forecast_;
    /// A chain ends after this many generations without a link.
    int patience_;
    std::deque<Followed> followed_;
};

} // namespace lifebreak
