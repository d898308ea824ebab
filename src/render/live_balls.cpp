#include "render/live_balls.hpp"

#include "shared/paint_balls.h"
#include "vulkan/kernel_library.hpp"

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

/// A few balls of one pixel each would be lost among the cells.
Word dot_side_for(std::size_t balls, Size picture) {
    const std::int64_t wanted = balls <= 300 ? 7 : balls <= 5000 ? 3 : 1;
    // A picture of few pixels is magnified, and so are its dots.
    return static_cast<Word>(std::clamp<std::int64_t>(picture.height / 100, 1, wanted));
}

} // namespace

LiveBalls::LiveBalls(const vulkan::Device& device)
    : device_{device}, counts_{device, sizeof(Word), vulkan::Memory::device} {}

void LiveBalls::publish(const Collisions& collisions, Size world) {
    Swarm swarm{collisions.balls_on(device_), collisions.ball_count(), world};
    if (!swarm.balls) {
        swarm.balls = std::make_shared<vulkan::Buffer>(vulkan::device_buffer_of(device_, collisions.balls()));
    }
    const std::scoped_lock lock{mutex_};
    swarm.revision = published_.revision + 1;
    std::swap(published_, swarm);
}

void LiveBalls::paint(vulkan::Commands& commands, const Picture& picture, std::array<Rgb, max_seats> teams,
                      double balls_to_a_dot) {
    std::unique_lock lock{mutex_};
    const Swarm swarm = published_;
    lock.unlock();
    if (!swarm.balls) {
        return;
    }
    const Framing& framing = picture.framing();
    if (const std::uint64_t bytes = framing.size.area() * max_seats * sizeof(Word); bytes > counts_.bytes()) {
        counts_ = {device_, bytes, vulkan::Memory::device};
    }
    const shared::PaintBallsArguments arguments{
        .balls = swarm.balls->address(),
        .counts = counts_.address(),
        .pixels = picture.pixels().address(),
        .ball_count = static_cast<Word>(swarm.count),
        .world_width = static_cast<Word>(swarm.world.width),
        .world_height = static_cast<Word>(swarm.world.height),
        .left = static_cast<Word>(wrapped(framing.corner.x, swarm.world.width)),
        .top = static_cast<Word>(wrapped(framing.corner.y, swarm.world.height)),
        .block_shift = static_cast<Word>(std::countr_zero(static_cast<std::uint64_t>(framing.block))),
        .picture_width = static_cast<Word>(framing.size.width),
        .picture_height = static_cast<Word>(framing.size.height),
        .dot_side = dot_side_for(swarm.count, framing.size),
        .ball_weight = static_cast<float>(1 / balls_to_a_dot),
        .team_0_colour = packed_colour(teams[0]),
        .team_1_colour = packed_colour(teams[1])};
    const auto dispatch = [&](bool tinting, std::int64_t invocations) {
        commands.dispatch({device_.kernels().get({"paint_balls.comp", {{"TINTING", tinting}}}), arguments,
                           static_cast<std::uint64_t>(divide_up(invocations, shared::paint_balls_group_size))});
    };
    if (swarm.revision != counted_.revision || framing != counted_framing_) {
        commands.clear(counts_);
        dispatch(false, static_cast<std::int64_t>(swarm.count));
        counted_ = swarm;
        counted_framing_ = framing;
    }
    dispatch(true, framing.size.area());
}

} // namespace lifebreak
