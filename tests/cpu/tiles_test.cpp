#include "cpu/reference_engine.hpp"
#include "cpu/simd_engine.hpp"
#include "rules/notation.hpp"
#include "testing/engine_checks.hpp"
#include "testing/tile_checks.hpp"

namespace lifebreak {
namespace {

EngineFactory cpu_engines(const CpuOptions& options) {
    return [options](Space space, const Rule& rule) { return make_simd_engine(space, rule, options); };
}

TEST(CpuTiles, StepEveryKindOfRuleOnEverySurfaceLikeTheReference) {
    Dice dice{1};
    for (const Rule& rule : rules_for_tiles()) {
        for (const Space& space : every_surface({dice.between(33, 100), dice.between(33, 100)})) {
            const int events = rule.range() > 2 ? 8 : 20;
            ASSERT_TRUE(
                lives_like_the_reference(cpu_engines({.skipping = Skipping::always}), space, rule, events, dice));
        }
    }
}

TEST(CpuTiles, StepTinySurfaces) {
    Dice dice{2};
    for (const Size size : {Size{1, 1}, Size{2, 40}, Size{33, 2}, Size{32, 32}, Size{7, 5}}) {
        for (const Space& space : every_surface(size)) {
            ASSERT_TRUE(lives_like_the_reference(cpu_engines({.skipping = Skipping::always}), space,
                                                 parse_rule("B2-a3i/S12ek4"), 10, dice));
        }
    }
}

TEST(CpuTiles, GiveTheSameCellsWithEveryInstructionSet) {
    Dice dice{3};
    for (const InstructionSet set : supported_instruction_sets()) {
        for (const char* rule : {"B3/S23", "345/2/4", "R2,C2,S6-9,11,B7-8"}) {
            for (const Edges edges : {Edges::open(), Edges::dead()}) {
                ASSERT_TRUE(
                    lives_like_the_reference(cpu_engines({.instruction_set = set, .skipping = Skipping::always}),
                                             {{130, 110}, edges}, parse_rule(rule), 15, dice))
                    << to_string(set);
            }
        }
    }
}

TEST(CpuTiles, SkippingChangesNoCellOverLongRuns) {
    Dice dice{4};
    const auto engines = [](Skipping skipping) { return cpu_engines({.threads = 3, .skipping = skipping}); };
    for (const char* rule : {"B3/S23", "B36/S125", "B0123478/S01234678", "23/3/3", "R3,C0,M1,S14..23,B14..18,NM"}) {
        EXPECT_TRUE(skips_without_changing_a_cell(engines, parse_rule(rule), {700, 610}, 40, dice));
    }
}

TEST(CpuTiles, ASettledSoupIsSkippedAndAFreshOneIsNot) {
    EXPECT_TRUE(skips_only_what_has_settled(cpu_engines({}), {1024, 1024}));
}

TEST(CpuTiles, APatternThatOutgrowsItsLimitsStopsWhole) {
    EXPECT_TRUE(stops_whole_at_its_limits([](std::uint64_t bytes) { return cpu_engines({.memory_bytes = bytes}); }));
}

TEST(CpuTiles, MemoryFollowsTheLiveCells) {
    EXPECT_TRUE(keeps_only_the_tiles_near_cells(cpu_engines({.memory_bytes = 1 << 20})));
}

TEST(CpuEngine, StepsDeadEdgesWholeLikeTheReference) {
    Dice dice{5};
    for (const Size size : awkward_sizes()) {
        for (const char* rule : {"B3/S23", "B2-a3i/S12ek4/C5", "R2,C2,S6-9,11,B7-8", "R4,C3,M1,S14..33,B14..28,NC"}) {
            ASSERT_TRUE(steps_like_the_reference(cpu_engines({.skipping = Skipping::never}), parse_rule(rule),
                                                 {size, Edges::dead()}, {1, 5, 19}, dice));
        }
    }
    EXPECT_TRUE(steps_like_the_reference(cpu_engines({.threads = 3, .skipping = Skipping::never}), {},
                                         {{11000, 130}, Edges::dead()}, {21}, dice));
}

} // namespace
} // namespace lifebreak
