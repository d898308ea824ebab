#pragma once

#include "cpu/packed_cells.hpp"
#include "physics/collisions.hpp"

namespace lifebreak {

/// The shader's own physics, compiled as C++ and run on the cpu engine's threads and packed cells.
class PackedCollisions final : public Collisions {
public:
    explicit PackedCollisions(std::shared_ptr<PackedCells> world) : world_{std::move(world)} {}

    void set_balls(std::vector<Ball> balls) override;
    [[nodiscard]] std::vector<Ball> balls() const override { return balls_; }
    [[nodiscard]] std::size_t ball_count() const override { return balls_.size(); }
    Kills tick(const Court& court, const Paddles& paddles) override;
    Kills tick(const Front& front) override;

private:
    /// What became of one thread's run of balls. Each has cache lines of its own.
    struct alignas(64) BallChunk {
        /// For each team, the numbers of the balls that met cells.
        std::array<std::vector<std::uint32_t>, max_seats> strikers;
        std::uint32_t killed = 0;
    };

    /// `fly` moves a run of balls, given the number of its first. `strike` returns the cells that one ball changed.
    Kills fly_and_strike(std::uint32_t random_bits, const auto& fly, const auto& strike);

    std::shared_ptr<PackedCells> world_;
    std::vector<Ball> balls_;
    std::vector<BallChunk> chunks_;
};

} // namespace lifebreak
