#include "engines/machinery.hpp"
#include "gpu_testing/test_device.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

TEST(EngineChoice, AutoKeepsPaddleGamesOnTheCpuAndSwarmsOnTheDevice) {
    const Machinery automatic = machinery_for(EngineRequest{}, test_device());
    EXPECT_EQ(automatic.make_engine({2048, 2048}, {})->info().name, "cpu");
    EXPECT_EQ(automatic.make_swarm_engine({64, 64}, {})->info().name, "gpu");

    const Machinery named = machinery_for(EngineRequest{EngineKind::gpu}, test_device());
    EXPECT_EQ(named.make_engine({64, 64}, {})->info().name, "gpu");
}

TEST(EngineChoice, AWindowsEnginesShareItsDevice) {
    const std::uint64_t before = test_device()->submission_count();
    EXPECT_EQ(engine_factory({}, test_device())({1024, 1024}, {})->info().name, "gpu");
    EXPECT_GT(test_device()->submission_count(), before);
}

} // namespace
} // namespace lifebreak
