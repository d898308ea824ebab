#include "game/layout.hpp"
#include "testing/collision_checks.hpp"
#include "testing/gpu/test_device.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

/// Bands of a few rows put buffer seams all over the smallest wall.
MatchBackend shader_backend(std::uint64_t band_bytes = 128) {
    return {gpu_engines(test_device(), {.circuits = false, .band_bytes = band_bytes})};
}

TEST(CollisionsOnAnySubgroup, MatchTheReferenceInRandomScenes) {
    expect_reference_scenes(shader_backend());
    expect_reference_scenes(shader_backend(vulkan::max_buffer_bytes));
}

TEST(GpuCollisions, MatchTheReferenceOnEveryTickOfEveryGame) {
    expect_reference_matches(shader_backend());
}

TEST(GpuCollisions, MatchTheReferenceWithTheMostBalls) {
    expect_reference_match(shader_backend(1 << 14),
                           {.game = Game::swarm, .tick_limit = 2, .size = {700, 500}, .balls = max_balls});
}

TEST(GpuCollisions, WakeTheTilesThatTheyStrike) {
    expect_reference_match({gpu_engines(test_device(), {.circuits = false, .skipping = Skipping::always})},
                           {.game = Game::swarm, .tick_limit = 100, .size = {300, 200}, .balls = 20});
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
    expect_reference_scene(shader_backend(vulkan::max_buffer_bytes), scene, 4);
}

} // namespace
} // namespace lifebreak
