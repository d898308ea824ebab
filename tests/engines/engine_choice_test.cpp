#include "engines/engine_choice.hpp"
#include "testing/gpu/test_device.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

TEST(EngineChoice, AutoKeepsPaddleGamesOnTheCpuAndSwarmsOnTheDevice) {
    const MatchBackend automatic = backend_for(EngineRequest{}, test_device());
    EXPECT_EQ(automatic.make_engine({2048, 2048}, {})->info().kind, EngineKind::cpu);
    EXPECT_EQ(automatic.make_swarm_engine({64, 64}, {})->info().kind, EngineKind::gpu);

    const MatchBackend named = backend_for(EngineRequest{EngineKind::gpu}, test_device());
    EXPECT_EQ(named.make_engine({64, 64}, {})->info().kind, EngineKind::gpu);
}

TEST(EngineChoice, AWindowsEnginesShareItsDevice) {
    const std::uint64_t before = test_device()->submission_count();
    EXPECT_EQ(engine_factory({}, test_device())({1024, 1024}, {})->info().kind, EngineKind::gpu);
    EXPECT_GT(test_device()->submission_count(), before);
}

} // namespace
} // namespace lifebreak
