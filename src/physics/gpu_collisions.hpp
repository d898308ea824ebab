#pragma once

#include "gpu/device_cells.hpp"
#include "physics/collisions.hpp"
#include "shared/collide.h"
#include "vulkan/commands.hpp"

namespace lifebreak {

/// Collisions on shaders/collide.comp. The balls and cells stay on the device; a tick reads back two counts.
class GpuCollisions final : public Collisions {
public:
    explicit GpuCollisions(std::shared_ptr<DeviceCells> world);

    void set_balls(std::vector<Ball> balls) override;
    [[nodiscard]] std::vector<Ball> balls() const override;
    Kills tick(const Court& court, const Paddles& paddles) override;
    Kills tick(const Front& front) override;
    [[nodiscard]] std::shared_ptr<const vulkan::Buffer> balls_on(const vulkan::Device& device) const override {
        return &device == &device_ ? ball_buffer() : nullptr;
    }
    [[nodiscard]] std::size_t ball_count() const override { return ball_count_; }

private:
    /// Plays a tick on `wanted`'s front if that has any columns, and otherwise on its court.
    Kills dispatch_tick(const shared::TickState& wanted, std::uint32_t random_bits);
    [[nodiscard]] const std::shared_ptr<vulkan::Buffer>& ball_buffer() const {
        return many_balls_ ? many_balls_ : few_balls_;
    }

    std::shared_ptr<DeviceCells> world_;
    const vulkan::Device& device_;
    std::size_t ball_count_ = 0;
    /// A paddle game's rules look at its balls on every tick, so a few are kept where the host reaches them.
    std::shared_ptr<vulkan::Buffer> few_balls_;
    std::shared_ptr<vulkan::Buffer> many_balls_;
    vulkan::Buffer strikers_;
    vulkan::Buffer host_tick_;
    vulkan::Buffer device_tick_;
    vulkan::Commands commands_;
};

} // namespace lifebreak
