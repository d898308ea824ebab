#pragma once

#include "world/simulation.hpp"

namespace lifebreak {

/// When a world stops doing anything new. Generations are counted from its present one.
struct Stability {
    bool is_reached = false;
    /// The first generation from which it repeats, or else how far it was followed.
    std::uint64_t after = 0;
    /// Of the whole world. On the open plane, the least common multiple of its objects' periods.
    std::uint64_t period = 0;
};

/// Runs copies of the world for about `longest` generations at most. On the open plane, spaceships may fly off for
/// ever. Anywhere else every cell must come back, so a spaceship has to go round the world.
[[nodiscard]] Stability find_stability(const Simulation& world, const EngineFactory& make_engine, std::uint64_t longest,
                                       const GiveUp& give_up = {});

} // namespace lifebreak
