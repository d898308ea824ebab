#pragma once

#include "cpu/simd_engine.hpp"
#include "game/collisions.hpp"

namespace lifebreak {

/// The shader's own physics, compiled as C++ and run on the cpu engine's threads and packed cells.
class PackedCollisions final : public Collisions {
public:
    explicit PackedCollisions(std::shared_ptr<SimdEngine> engine) : engine_{std::move(engine)} {}

    void set_balls(std::vector<Ball> balls) override;
    [[nodiscard]] std::vector<Ball> balls() const override { return balls_; }
    Kills tick(const Court& court, const Paddles& paddles) override;

private:
    /// What became of one thread's run of balls. Each has cache lines of its own.
    struct alignas(64) Flock {
        /// For each team, the numbers of the balls that met cells.
        std::array<std::vector<std::uint32_t>, max_seats> strikers;
        std::uint32_t killed = 0;
    };

    std::shared_ptr<SimdEngine> engine_;
    std::vector<Ball> balls_;
    std::vector<Flock> flocks_;
};

} // namespace lifebreak
