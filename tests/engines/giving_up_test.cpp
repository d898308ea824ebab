#include "engines/engine_choice.hpp"
#include "rules/notation.hpp"
#include "testing/gpu/test_device.hpp"
#include "world/simulation.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

class GivingUp : public testing::TestWithParam<EngineKind> {
protected:
    static Simulation soup_on(EngineKind kind, const Space& space, const char* rule) {
        Simulation world{engine_factory({.kind = kind, .tuning_seconds = 0}, test_device()), space, parse_rule(rule)};
        world.fill(Rect::all_of(space.size()), {0.5, 1});
        return world;
    }

    /// The step would never end unless it were given up, which nearly always happens in the middle of a pass.
    static void expect_a_whole_generation(const Space& space, const char* rule) {
        SCOPED_TRACE(std::string{rule} + to_string(space.topology()));
        Simulation world = soup_on(GetParam(), space, rule);
        const std::uint64_t done = world.step(std::uint64_t{1} << 50, [] { return true; });
        EXPECT_EQ(world.generation(), done);
        Simulation undisturbed = soup_on(EngineKind::cpu, space, rule);
        undisturbed.step(done);
        EXPECT_EQ(world.census(), undisturbed.census());
        world.step(1);
        undisturbed.step(1);
        EXPECT_EQ(world.census(), undisturbed.census());
    }
};

TEST_P(GivingUp, LeavesAWholeGenerationThatCanBeSteppedOn) {
    // These are large enough for one pass to take several submissions on the device.
    const Size size = GetParam() == EngineKind::reference ? Size{96, 96} : Size{2048, 1024};
    for (const Edges edges : {Edges::torus(), Edges::open(), surface_in(":K64*,64").value().edges}) {
        for (const char* rule : {"B34/S34", "R9,C0,M1,S1..170,B60..170,NM"}) {
            expect_a_whole_generation({size, edges}, rule);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, GivingUp,
                         testing::Values(EngineKind::automatic, EngineKind::cpu, EngineKind::gpu,
                                         EngineKind::reference),
                         [](const auto& test) { return std::string{to_string(test.param)}; });

} // namespace
} // namespace lifebreak
