#include "physics/gpu_collisions.hpp"

#include "support/memory.hpp"
#include "support/text.hpp"
#include "vulkan/kernel_library.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

constexpr std::size_t few_ball_limit = 128;

std::uint64_t groups_for_balls(std::size_t count) {
    return divide_up(static_cast<std::int64_t>(count), shared::collide_group_size * shared::balls_per_invocation);
}

vulkan::Buffer strikers_for(const vulkan::Device& device, std::size_t ball_count) {
    return {device, groups_for_balls(ball_count) * shared::collide_group_size * sizeof(Word), vulkan::Memory::device};
}

} // namespace

GpuCollisions::GpuCollisions(std::shared_ptr<DeviceCells> world)
    : world_{std::move(world)}, device_{*world_->device()},
      few_balls_{std::make_shared<vulkan::Buffer>(device_, few_ball_limit * sizeof(Ball), vulkan::Memory::host)},
      strikers_{strikers_for(device_, few_ball_limit)}, host_tick_{device_, sizeof(shared::TickState),
                                                                   vulkan::Memory::host},
      device_tick_{device_, sizeof(shared::TickState), vulkan::Memory::device}, commands_{device_} {}

void GpuCollisions::set_balls(std::vector<Ball> balls) {
    many_balls_.reset();
    ball_count_ = 0;
    if (balls.size() <= few_ball_limit) {
        std::ranges::copy(balls, few_balls_->mapped<Ball>().begin());
    } else {
        require_memory(with_commas(balls.size()) + " balls", balls.size() * sizeof(Ball), device_.info().name,
                       device_.available_bytes());
        strikers_ = strikers_for(device_, balls.size());
        many_balls_ = std::make_shared<vulkan::Buffer>(vulkan::device_buffer_of(device_, balls));
    }
    ball_count_ = balls.size();
}

std::vector<Ball> GpuCollisions::balls() const {
    std::vector<Ball> balls(ball_count_);
    if (many_balls_) {
        vulkan::download(device_, *many_balls_, std::as_writable_bytes(std::span{balls}));
    } else {
        std::ranges::copy(few_balls_->mapped<Ball>().first(ball_count_), balls.begin());
    }
    return balls;
}

Kills GpuCollisions::tick(const Court& court, const Paddles& paddles) {
    return dispatch_tick({.court = court, .bottom = paddles[0], .top = paddles[1]}, court.random_bits);
}

Kills GpuCollisions::tick(const Front& front) {
    return dispatch_tick({.front = front}, front.random_bits);
}

Kills GpuCollisions::dispatch_tick(const shared::TickState& wanted, std::uint32_t random_bits) {
    shared::TickState& state = host_tick_.mapped<shared::TickState>().front();
    state = wanted;
    const bool front = wanted.front.columns > 0;

    const DeviceGrid& cells = world_->cells_to_change();
    // On a software device a large flight goes in parts, so that the window's frames can get onto the queue between.
    const bool software = device_.info().is_software();
    const std::uint64_t most_groups = groups_for_balls(software ? 1 << 20 : max_balls);
    const auto dispatch = [&](bool striking, std::uint32_t team) {
        const auto kernel = device_.kernels().get({.file = "collide.comp",
                                                   .constants = {{"STRIKING", striking},
                                                                 {"FRONT", front},
                                                                 {"TORUS", !front && wanted.court.paddle_count == 0},
                                                                 {"ONE_BAND", cells.bands().size() == 1},
                                                                 {"AGEING", cells.planes() > 1}}});
        const shared::CollideArguments arguments{.grid = cells.address(),
                                                 .first_band = cells.bands().front().address(),
                                                 .balls = ball_buffer()->address(),
                                                 .tick = device_tick_.address(),
                                                 .strikers = strikers_.address(),
                                                 .kills = device_tick_.address() +
                                                          offsetof(shared::TickState, kills_of_team_0),
                                                 .ball_count = static_cast<std::uint32_t>(ball_count_),
                                                 .team = team};
        const std::uint64_t groups = groups_for_balls(ball_count_);
        for (vulkan::Dispatch part{kernel, arguments, 0}; part.first_group < groups; part.first_group += part.groups) {
            if (part.first_group > 0) {
                commands_.run();
            }
            part.groups = striking ? groups : std::min(groups - part.first_group, most_groups);
            commands_.dispatch(part);
        }
    };
    commands_.copy(host_tick_, 0, device_tick_, 0, sizeof state);
    dispatch(false, 0);
    dispatch(true, random_bits % 2);
    dispatch(true, 1 - random_bits % 2);
    commands_.copy(device_tick_, 0, host_tick_, 0, sizeof state);
    commands_.run();
    return {state.kills_of_team_0, state.kills_of_team_1};
}

} // namespace lifebreak
