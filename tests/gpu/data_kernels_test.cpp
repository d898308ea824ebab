#include "cpu/reference_engine.hpp"
#include "gpu/gpu_engine.hpp"
#include "rules/notation.hpp"
#include "testing/engine_checks.hpp"
#include "testing/gpu/test_device.hpp"
#include "world/simulation.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

EngineFactory without_circuits(std::uint64_t band_bytes = vulkan::max_buffer_bytes) {
    return gpu_engines(test_device(), {.circuits = false, .band_bytes = band_bytes});
}

class DataKernels : public testing::TestWithParam<Family> {};

TEST_P(DataKernels, StepLikeTheReferenceAtEverySize) {
    Dice dice{static_cast<std::uint64_t>(GetParam())};
    for (const Size size : awkward_sizes()) {
        ASSERT_TRUE(steps_like_the_reference(without_circuits(), random_rule(GetParam(), dice), size, {1, 3}, dice));
    }
}

TEST_P(DataKernels, StepLikeTheReferenceAcrossBufferSeams) {
    Dice dice{100 + static_cast<std::uint64_t>(GetParam())};
    EXPECT_TRUE(steps_like_the_reference(without_circuits(128), random_rule(GetParam(), dice), {70, 45}, {2}, dice));
}

INSTANTIATE_TEST_SUITE_P(Each, DataKernels, testing::ValuesIn(every_family), testing::PrintToStringParamName());

TEST(RunningSums, GiveTheSameCellsInStripsOfAnyHeight) {
    const Size size{150, 210};
    for (const char* text :
         {"R7,C0,M1,S30..70,B40..60,NN", "R4,C3,M0,S9..40,B30..33,NC", "R63,C0,M0,S1..4040,B4020..8000,NN"}) {
        const Rule rule = parse_rule(text);
        Simulation expected{make_reference_engine, size, rule};
        expected.fill(Rect::all_of(size), {0.5, 1});
        const Grid start = expected.read(Rect::all_of(size));
        expected.step(1);

        CellOperations operations{*test_device()};
        DoubleGrid grids{*test_device(), size, plane_count(rule), vulkan::max_buffer_bytes};
        SumStepper stepper{*test_device(), rule, size, vulkan::max_buffer_bytes};
        for (const int rows : {1, 2, 32, 33, 34, 100, stepper.most_strip_rows()}) {
            stepper.set_shape({.strip_rows = rows});
            operations.write(grids.current(), {}, start, Blend::replace);
            grids.advance(1, [&](const auto& from, const auto& to, auto) { return stepper.pass(from, to); });
            ASSERT_EQ(operations.census(grids.current()), expected.census()) << text << ", " << rows << " rows";
        }
    }
}

TEST(SlicedSums, StepLikeTheReferenceWhetherTheyKeepRowsOrLoadThem) {
    Dice dice{7};
    const std::vector<Rule> rules{
        parse_rule("R5,C0,M1,S34..58,B34..45,NM"),
        parse_rule("R7,C3,S30-40,45,B0,38-44,NN"),
        parse_rule("R17,C0,M0,S300..400,B380..420,NC"),
        parse_rule("R3,C4,S20-90,B70-110,NG"),
        parse_rule("R3,C2,S1,5-9,B0,7-16,NW9110209029112a911a1090219002291a091023012032399a9"),
        parse_rule("R4,C2,S3-6,B5,N3")};
    for (const Rule& rule : rules) {
        for (const int kept_words : {0, 1024}) {
            const Space space{{dice.between(60, 130), 45},
                              dice.chance(50) && !fills_empty_space(rule) ? Edges::dead() : Edges::torus()};
            const Grid start = random_cells(space.size(), rule.states(), dice);
            Simulation expected{make_reference_engine, space, rule};
            expected.write({}, start);
            expected.step(2);

            CellOperations operations{*test_device()};
            DoubleGrid grids{*test_device(), space.size(), plane_count(rule), 256};
            SumStepper stepper{*test_device(), rule, space, 256};
            stepper.slice(kept_words);
            stepper.prepare();
            EXPECT_TRUE(!test_device()->info().is_software() || stepper.method().starts_with("bit-sliced")) << rule;
            for (const int rows : {1, 7, 100}) {
                stepper.set_shape({.generations = 1, .strip_rows = rows});
                operations.write(grids.current(), {}, start, Blend::replace);
                grids.advance(2, [&](const auto& from, const auto& to, auto) { return stepper.pass(from, to); });
                ASSERT_EQ(operations.census(grids.current()), expected.census()) << rule << ", " << rows << " rows";
            }
        }
    }
}

TEST(RunningSums, ReachTheLargestRangeInEveryShape) {
    Dice dice{5};
    for (const auto shape : {Neighbourhood::moore, Neighbourhood::von_neumann, Neighbourhood::circular}) {
        for (const int range : {3, 31, 32, 63, 64, max_range}) {
            // With alternating outcomes, a count that is off by one changes the cell.
            CountingRule rule{.range = range, .neighbourhood = shape, .birth = {}, .survival = {}};
            for (int count = 0, most = neighbour_count(rule); count <= most; ++count) {
                (count % 2 == 0 ? rule.survival : rule.birth).set(count, true);
            }
            const Size size = range == max_range ? Size{3, 11} : Size{70, 40};
            ASSERT_TRUE(steps_like_the_reference(without_circuits(), rule, size, {1}, dice)) << range;
        }
    }
}

TEST(RunningSums, ReachTheLargestRangeOfTheOtherShapes) {
    Dice dice{6};
    for (const Rule& rule : widest_shaped_rules(dice)) {
        ASSERT_TRUE(steps_like_the_reference(without_circuits(), rule, {5, 4}, {1}, dice));
    }
}

TEST(CellOperations, EditLikeTheReferenceAtEverySize) {
    Dice dice{6};
    for (const Size size : awkward_sizes()) {
        ASSERT_TRUE(edits_like_the_reference(without_circuits(), size, dice));
    }
}

TEST(CellOperations, EditLikeTheReferenceAcrossBufferSeams) {
    Dice dice{7};
    EXPECT_TRUE(edits_like_the_reference(without_circuits(100), {97, 61}, dice));
}

} // namespace
} // namespace lifebreak
