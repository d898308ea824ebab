#include "rules/notation.hpp"
#include "testing/engine_checks.hpp"
#include "testing/gpu/test_device.hpp"
#include "testing/tile_checks.hpp"

namespace lifebreak {
namespace {

/// Its rules have their own kernels from the first step on, instead of from whenever those are compiled.
EngineFactory compiled_engines(const GpuOptions& options) {
    return [options](Space space, const Rule& rule) {
        auto engine = make_gpu_engine(test_device(), space, rule, options);
        engine->prepare(1);
        return engine;
    };
}

TEST(GpuTiles, StepEverySurfaceLikeTheReferenceWithTheRulesOwnKernel) {
    Dice dice{1};
    for (const char* rule : {"B3/S23", "B01367/S0124", "B2-a3i/S12ek4/C3"}) {
        for (const Space& space : every_surface({dice.between(33, 100), dice.between(33, 100)})) {
            ASSERT_TRUE(lives_like_the_reference(compiled_engines({.band_bytes = 256, .skipping = Skipping::always}),
                                                 space, parse_rule(rule), 20, dice));
        }
    }
}

TEST(GpuTiles, StepRange2LikeTheReferenceWithTheRulesOwnKernel) {
    Dice dice{2};
    for (const Edges edges : {Edges::open(), Edges::dead()}) {
        ASSERT_TRUE(lives_like_the_reference(compiled_engines({.skipping = Skipping::always}), {{130, 110}, edges},
                                             parse_rule("R2,C2,S6-9,11,B7-8"), 25, dice));
    }
}

TEST(GpuTiles, StepEveryKindOfRuleOnEverySurfaceLikeTheReferenceOnSheets) {
    Dice dice{3};
    for (const Rule& rule : rules_for_tiles()) {
        for (const Space& space : every_surface({dice.between(33, 100), dice.between(33, 100)})) {
            ASSERT_TRUE(lives_like_the_reference(
                gpu_engines(test_device(), {.circuits = false, .skipping = Skipping::always}), space, rule, 8, dice));
        }
    }
}

TEST(GpuTiles, StepTinySurfaces) {
    Dice dice{4};
    for (const Size size : {Size{1, 1}, Size{2, 40}, Size{33, 2}, Size{7, 5}}) {
        for (const Space& space : every_surface(size)) {
            ASSERT_TRUE(lives_like_the_reference(compiled_engines({.skipping = Skipping::always}), space,
                                                 parse_rule("B2-a3i/S12ek4/C3"), 8, dice));
        }
    }
}

TEST(GpuTiles, SkippingChangesNoCellOverLongRuns) {
    Dice dice{5};
    const auto engines = [](Skipping skipping) { return gpu_engines(test_device(), {.skipping = skipping}); };
    for (const char* rule : {"B3/S23", "B0123478/S01234678", "R3,C0,M1,S14..23,B14..18,NM"}) {
        EXPECT_TRUE(skips_without_changing_a_cell(engines, parse_rule(rule), {400, 310}, 25, dice));
    }
}

TEST(GpuTiles, ASettledSoupIsSkippedAndAFreshOneIsNot) {
    EXPECT_TRUE(skips_only_what_has_settled(gpu_engines(test_device()), {2048, 2048}));
}

TEST(GpuTiles, APatternThatOutgrowsItsLimitsStopsWhole) {
    EXPECT_TRUE(
        stops_whole_at_its_limits([](std::uint64_t bytes) { return compiled_engines({.memory_bytes = bytes}); }));
}

TEST(GpuTiles, MemoryFollowsTheLiveCells) {
    EXPECT_TRUE(keeps_only_the_tiles_near_cells(compiled_engines({.memory_bytes = 1 << 20})));
}

TEST(GpuTiles, ManyPassesGoInOneSubmission) {
    Simulation world{compiled_engines({}), {{64, 64}, Edges::open()}, {}};
    world.write({}, cells_from(".o./..o/ooo"));
    world.step(1);
    const std::uint64_t before = test_device()->submission_count();
    world.step(4000);
    EXPECT_LT(test_device()->submission_count() - before, 100);
    EXPECT_EQ(world.census().population, 5);
}

TEST(GpuEngine, StepsDeadEdgesWholeLikeTheReference) {
    Dice dice{6};
    for (const Size size : awkward_sizes()) {
        for (const char* rule : {"B2-a3i/S12ek4/C5", "R4,C3,M1,S14..33,B14..28,NC", "R5,C0,M1,S20..29,B22..26,NN"}) {
            ASSERT_TRUE(
                steps_like_the_reference(gpu_engines(test_device(), {.circuits = false, .skipping = Skipping::never}),
                                         parse_rule(rule), {size, Edges::dead()}, {1, 2}, dice));
        }
    }
    const int team = test_device()->info().shuffle_width;
    for (const std::int64_t width : {31, 2 * team * word_bits, 3001}) {
        for (const bool shuffles : {true, false}) {
            const KernelShape shape{
                .shuffles = shuffles, .words = shuffles ? 2 : 4, .generations = 4, .strip_rows = 20};
            ASSERT_TRUE(
                steps_like_the_reference(gpu_engines(test_device(), {.shape = shape, .skipping = Skipping::never}),
                                         parse_rule("B13/S0234"), {{width, 45}, Edges::dead()}, {8}, dice));
        }
    }
}

} // namespace
} // namespace lifebreak
