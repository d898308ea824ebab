#include "cpu/packed_collisions.hpp"
#include "testing/collision_checks.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

Machinery packed_machinery(int threads) {
    return {[=](Size size, const Rule& rule) { return make_simd_engine(size, rule, {.threads = threads}); },
            [](const std::shared_ptr<Engine>& engine) {
                return std::make_unique<PackedCollisions>(std::dynamic_pointer_cast<SimdEngine>(engine));
            }};
}

TEST(PackedCollisions, MatchTheReferenceInRandomScenes) {
    expect_reference_scenes(packed_machinery(1));
}

TEST(PackedCollisions, MatchTheReferenceOnEveryTickOfEveryGame) {
    expect_reference_matches(packed_machinery(1));
}

TEST(PackedCollisions, MatchTheReferenceWhenThreadsCrowdTheSameWords) {
    expect_reference_match(packed_machinery(4),
                           {.game = Game::swarm, .tick_limit = 12, .size = {130, 90}, .balls = 150'000});
}

} // namespace
} // namespace lifebreak
