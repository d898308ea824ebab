#include "cpu/simd_engine.hpp"
#include "testing/collision_checks.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

MatchBackend packed_backend(int threads) {
    return {[=](Space space, const Rule& rule) { return make_simd_engine(space, rule, {.threads = threads}); }};
}

TEST(PackedCollisions, MatchTheReferenceInRandomScenes) {
    expect_reference_scenes(packed_backend(1));
}

TEST(PackedCollisions, MatchTheReferenceOnEveryTickOfEveryGame) {
    expect_reference_matches(packed_backend(1));
}

TEST(PackedCollisions, MatchTheReferenceWhenThreadsCrowdTheSameWords) {
    expect_reference_match(packed_backend(4),
                           {.game = Game::swarm, .tick_limit = 12, .size = {130, 90}, .balls = 150'000});
}

} // namespace
} // namespace lifebreak
