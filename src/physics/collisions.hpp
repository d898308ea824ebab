#pragma once

#include "shared/front.h"
#include "world/engine.hpp"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace lifebreak {

namespace vulkan {
class Buffer;
class Device;
} // namespace vulkan

using shared::Ball;
using shared::Court;
using shared::Front;
using shared::Paddle;
using shared::unit;

/// This many balls take 192 MB.
constexpr int max_balls = 8'000'000;

/// A match has at most this many paddles, or teams of balls.
constexpr int max_seats = 2;

using Paddles = std::array<Paddle, max_seats>;
/// Cells destroyed or taken, for each team.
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
    /// The balls as shared::Balls, if they are kept on that device; otherwise null. It lasts until `set_balls`.
    [[nodiscard]] virtual std::shared_ptr<const vulkan::Buffer> balls_on(const vulkan::Device& /*device*/) const {
        return nullptr;
    }
    [[nodiscard]] virtual std::size_t ball_count() const = 0;
    virtual Kills tick(const Court& court, const Paddles& paddles) = 0;
    /// Here a ball bounces off the other team's land instead, and takes it. The rule must have two states.
    virtual Kills tick(const Front& front) = 0;
};

/// The collisions that work on that engine's storage. They keep the engine alive.
[[nodiscard]] std::unique_ptr<Collisions> make_collisions(const std::shared_ptr<Engine>& engine);

[[nodiscard]] constexpr int team_of(const Ball& ball) {
    return static_cast<int>(ball.traits & shared::team_bit);
}

} // namespace lifebreak
