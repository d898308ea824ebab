#pragma once

#include "game/game.hpp"
#include "shared/court.h"
#include "world/engine.hpp"

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace lifebreak {

using shared::Ball;
using shared::Court;
using shared::Paddle;
using shared::unit;

/// They take 192 MB.
constexpr int max_balls = 8'000'000;

using Paddles = std::array<Paddle, max_seats>;
/// Cells destroyed, for each team.
using Kills = std::array<std::uint32_t, max_seats>;

/// Moves balls among one engine's cells, where those cells are kept. Every implementation gives the same result.
///
/// In a tick each ball flies until it meets something, and all see the cells as they were when the tick began. Then
/// the cells that were hit die. Only cells in state 1 are solid, and balls do not meet each other.
class Collisions {
public:
    Collisions() = default;
    Collisions(const Collisions&) = delete;
    Collisions& operator=(const Collisions&) = delete;
    virtual ~Collisions() = default;

    virtual void set_balls(std::vector<Ball> balls) = 0;
    [[nodiscard]] virtual std::vector<Ball> balls() const = 0;
    virtual Kills tick(const Court& court, const Paddles& paddles) = 0;
};

/// What a match runs on: an engine for the wall, and collisions that suit that engine.
struct Machinery {
    EngineFactory make_engine;
    std::function<std::unique_ptr<Collisions>(const std::shared_ptr<Engine>&)> make_collisions;
    /// A swarm may be better off on another engine than a paddle game is.
    EngineFactory make_swarm_engine = make_engine;
};

[[nodiscard]] constexpr int team_of(const Ball& ball) {
    return static_cast<int>(ball.traits & shared::team_bit);
}

} // namespace lifebreak
