#pragma once

#include "cpu/byte_cells.hpp"
#include "physics/collisions.hpp"

namespace lifebreak {

/// One ball at a time, by comparing rectangles. It exists to be plainly right, and shares no code with the shader.
class ReferenceCollisions final : public Collisions {
public:
    explicit ReferenceCollisions(std::shared_ptr<ByteCells> world) : world_{std::move(world)} {}

    void set_balls(std::vector<Ball> balls) override { balls_ = std::move(balls); }
    [[nodiscard]] std::vector<Ball> balls() const override { return balls_; }
    [[nodiscard]] std::size_t ball_count() const override { return balls_.size(); }
    Kills tick(const Court& court, const Paddles& paddles) override;
    Kills tick(const Front& front) override;

private:
    std::shared_ptr<ByteCells> world_;
    std::vector<Ball> balls_;
};

} // namespace lifebreak
