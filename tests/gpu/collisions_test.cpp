#include "game/layout.hpp"
#include "gpu/gpu_collisions.hpp"
#include "gpu_testing/test_device.hpp"
#include "testing/collision_checks.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

/// Bands of a few rows put buffer seams all over the smallest wall.
Machinery shader_machinery(std::uint64_t band_bytes = 128) {
    return {gpu_engines(test_device(), {.circuits = false, .band_bytes = band_bytes}),
            [](const std::shared_ptr<Engine>& engine) {
                return std::make_unique<GpuCollisions>(std::dynamic_pointer_cast<GpuEngine>(engine));
            }};
}

TEST(CollisionsOnAnySubgroup, MatchTheReferenceInRandomScenes) {
    expect_reference_scenes(shader_machinery());
    expect_reference_scenes(shader_machinery(vulkan::max_buffer_bytes));
}

TEST(GpuCollisions, MatchTheReferenceOnEveryTickOfEveryGame) {
    expect_reference_matches(shader_machinery());
}

TEST(GpuCollisions, MatchTheReferenceWithTheMostBalls) {
    expect_reference_match(shader_machinery(1 << 14),
                           {.game = Game::swarm, .tick_limit = 2, .size = {700, 500}, .balls = max_balls});
}

// The most loop turns that a level can ask of one invocation, which lavapipe would silently cut short.
TEST(GpuCollisions, MatchTheReferenceWithTheFinestWallAndTheFastestBall) {
    Dice dice{3};
    Level level{.cells = random_cells({max_level_columns, 200}, 2, dice), .ball_speed = 30};
    const Layout layout = layout_of({.game = Game::living, .level = level});
    Scene scene{.court = layout.court, .states = max_states, .cells = level.cells};
    scene.court.pace = layout.top_pace;
    scene.paddles[0] = {10 * unit, 540 * unit, 80 * unit};
    for (const std::uint32_t traits : {0U, shared::blasting_bit, shared::piercing_bit}) {
        scene.balls.push_back({.x = 99 * unit, .y = 160 * unit, .vx = 26 * unit, .vy = -30 * unit, .traits = traits});
    }
    expect_reference_scene(shader_machinery(vulkan::max_buffer_bytes), scene, 4);
}

} // namespace
} // namespace lifebreak
