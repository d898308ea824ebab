#pragma once

#include "game/game.hpp"
#include "game/powers.hpp"
#include "game/seeded_random.hpp"
#include "game/state_hash.hpp"

#include <optional>
#include <span>

namespace lifebreak {

/// Which capsules fall in a game, and how often.
struct DropTable {
    /// Each entry is equally likely. A game without capsules has none.
    std::span<const Power> powers;
    int hits_per_capsule = 1;
    /// A hit drops nothing while this many capsules are falling.
    int most_falling = 0;
    /// The capsules that a player is sent after a long time without progress, lowest first.
    std::span<const Power> stalemate_help;

    /// The power-up that a hit drops, if it drops one.
    [[nodiscard]] std::optional<Power> roll(SeededRandom random, int falling) const;
};

/// What one game drops and what its hash covers. No game consults the list of all power-ups or its own place among
/// the games, so both lists can grow. Saved replays depend on a released game's ruleset, which must never change.
struct Ruleset {
    /// Starts the hash, so that two games in the same state hash differently.
    std::uint64_t hash_tag = 0;
    /// The hash covers the timers of these power-ups, in this order. They must include all that can fall.
    std::span<const Power> hashed_powers;
    DropTable drops;

    void add_timers(StateHash& hash, const PowerTimers& timers) const;
};

[[nodiscard]] const Ruleset& ruleset_of(Game game);

} // namespace lifebreak
