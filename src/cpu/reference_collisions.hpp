#pragma once

#include "cpu/reference_engine.hpp"
#include "game/collisions.hpp"

namespace lifebreak {

/// One ball at a time, by comparing rectangles. It exists to be plainly right, and shares no code with the shader.
class ReferenceCollisions final : public Collisions {
public:
    explicit ReferenceCollisions(std::shared_ptr<ReferenceEngine> engine) : engine_{std::move(engine)} {}

    void set_balls(std::vector<Ball> balls) override { balls_ = std::move(balls); }
    [[nodiscard]] std::vector<Ball> balls() const override { return balls_; }
    Kills tick(const Court& court, const Paddles& paddles) override;

private:
    std::shared_ptr<ReferenceEngine> engine_;
    std::vector<Ball> balls_;
};

[[nodiscard]] Machinery reference_machinery();

} // namespace lifebreak
