#include "cpu/simd_engine.hpp"
#include "testing/collision_checks.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

MatchBackend packed_backend(int threads, Skipping skipping = Skipping::when_it_pays) {
    return {[=](Space space, const Rule& rule) {
        return make_simd_engine(space, rule, {.threads = threads, .skipping = skipping});
    }};
}

TEST(PackedCollisions, MatchTheReferenceInRandomScenes) {
    expect_reference_scenes(packed_backend(1));
}

TEST(PackedCollisions, MatchTheReferenceOnEveryTickOfEveryGame) {
    expect_reference_matches(packed_backend(1));
}

TEST(PackedCollisions, WakeTheTilesThatTheyStrike) {
    expect_reference_match(packed_backend(1, Skipping::always),
                           {.game = Game::swarm, .tick_limit = 200, .size = {300, 200}, .balls = 20});
}

TEST(PackedCollisions, MatchTheReferenceWhenThreadsCrowdTheSameWords) {
    expect_reference_match(packed_backend(4),
                           {.game = Game::swarm, .tick_limit = 12, .size = {130, 90}, .balls = 150'000});
}

} // namespace
} // namespace lifebreak
