#include "gpu/gpu_engine.hpp"
#include "rules/notation.hpp"
#include "testing/engine_checks.hpp"
#include "testing/gpu/test_device.hpp"

namespace lifebreak {
namespace {

/// Small enough to compile quickly, with strips short enough that even small worlds have several.
KernelShape small_shape() {
    const bool shuffles = test_device()->info().shuffle_width > 0;
    return {.shuffles = shuffles, .words = shuffles ? 2 : 3, .rows = 1, .generations = 2, .strip_rows = 13};
}

EngineFactory with_shape(const KernelShape& shape, std::uint64_t band_bytes = vulkan::max_buffer_bytes) {
    return gpu_engines(test_device(), {.shape = shape, .band_bytes = band_bytes});
}

/// Other rules for each subgroup width.
Dice dice_for(int test) {
    return Dice{static_cast<std::uint64_t>(1000 * test_device()->info().shuffle_width + test)};
}

TEST(AnySubgroup, IsAsWideAsLavapipeWasAskedToMakeIt) {
    const vulkan::DeviceInfo& device = test_device()->info();
    const char* bits = std::getenv("LP_NATIVE_VECTOR_WIDTH");
    if (bits != nullptr && device.is_software()) {
        EXPECT_EQ(device.shuffle_width, std::stoi(bits) / 32);
    } else {
        EXPECT_NE(device.shuffle_width, 1);
    }
}

TEST(AnySubgroup, StepsRandomLifeLikeRulesAtEverySize) {
    Dice dice = dice_for(1);
    for (const Size size : awkward_sizes()) {
        const Rule rule = random_rule(Family::life_like, dice);
        ASSERT_TRUE(steps_like_the_reference(with_shape(small_shape()), rule, size, {2, 2 * dice.between(2, 9)}, dice));
    }
}

TEST(AnySubgroup, StepsEveryFamilyThatHasACircuit) {
    Dice dice = dice_for(2);
    for (const Family family : std::span{every_family}.first(7)) {
        for (const Size size : {Size{1100, 9}, Size{64, 30}}) {
            ASSERT_TRUE(
                steps_like_the_reference(with_shape(small_shape()), random_rule(family, dice), size, {4}, dice));
        }
    }
}

TEST(AnySubgroup, StepsTablesHistoryAndWeightsAsCircuits) {
    Dice dice = dice_for(7);
    for (const char* text : {"WireWorld", "Langtons-Ant", "B2/S34HHistory", "R2,C3,S2,4-9,B3,5,N@b70fba",
                             "R2,C2,S1,5,9-12,B2,7,16,NW9110209029112a911a1090219"}) {
        ASSERT_TRUE(has_circuit(parse_rule(text))) << text;
        ASSERT_TRUE(steps_like_the_reference(with_shape(small_shape()), parse_rule(text), {200, 30}, {4}, dice));
    }
}

// A parity rule never settles, so an error that reaches a written cell stays.
TEST(AnySubgroup, UsesUpTheWholeHaloInTheLongestPass) {
    Dice dice = dice_for(3);
    KernelShape shape = small_shape();
    for (const char* text :
         {"B1357/S02468", "R2,C2,S0,2,4,6,8,10,12,14,16,18,20,22,24,B1,3,5,7,9,11,13,15,17,19,21,23"}) {
        const Rule rule = parse_rule(text);
        shape.generations = 32 / rule.range();
        for (const int width : {1, 2, 5, 17, 31, 33, 63, 100, 449, 961, 2113, 32, 2112}) {
            ASSERT_TRUE(steps_like_the_reference(with_shape(shape), rule, {width, 19}, {shape.generations}, dice));
        }
    }
}

TEST(AnySubgroup, GoesRoundARowThatOneTeamHoldsExactly) {
    Dice dice = dice_for(4);
    const KernelShape shape = small_shape();
    const int width = 32 * shape.words * Strips{shape, test_device()->info(), {1, 1}}.team_size;
    EXPECT_TRUE(steps_like_the_reference(with_shape(shape), {}, {width, 40}, {7}, dice));
}

TEST(AnySubgroup, StepsAcrossBufferSeams) {
    Dice dice = dice_for(5);
    for (const char* text : {"B3/S23", "B013/S2", "345/2/4"}) {
        // Bands of one row, and of a few with a short one at the end.
        for (const int band_bytes : {1, 200}) {
            ASSERT_TRUE(steps_like_the_reference(with_shape(small_shape(), band_bytes), parse_rule(text), {100, 37},
                                                 {6}, dice));
        }
    }
}

TEST(AnySubgroup, StepsWithTheShapeChosenForTheDevice) {
    Dice dice = dice_for(6);
    EXPECT_TRUE(steps_like_the_reference(gpu_engines(test_device()), {}, {100, 100}, {0, 1, 2, 7, 16, 37}, dice));
    EXPECT_TRUE(steps_like_the_reference(gpu_engines(test_device()), {}, {2048, 512}, {32}, dice));
}

TEST(CircuitKernel, GivesTheSameCellsInEveryShape) {
    Dice dice{7};
    const Rule rule = parse_rule("B36/S23");
    for (int tested = 0; tested < 32;) {
        const Size size{dice.chance(70) ? 128 * dice.between(1, 35) : dice.between(1, 4500), dice.between(1, 40)};
        const KernelShape shape{.gates = static_cast<GateSet>(tested % 4),
                                .shuffles = dice.chance(70),
                                .words = dice.between(1, 8),
                                .pairs = dice.chance(50),
                                .vector = 1 << tested % 3,
                                .rows = dice.between(1, 3),
                                .prefetch = dice.chance(50),
                                .generations = 1 << dice.between(0, 3),
                                .ramp = dice.chance(50),
                                .strip_rows = dice.between(1, 30)};
        const ShapeProblem problem{test_device()->info(), rule, size};
        if (is_usable(shape, problem) && loop_length(shape, problem) < 700) {
            ASSERT_TRUE(steps_like_the_reference(with_shape(shape), rule, size, {3 * shape.generations}, dice))
                << to_string(shape);
            ++tested;
        }
    }
}

TEST(CircuitKernel, StepsInTheShapesThatEachMakersGpuGets) {
    Dice dice{10};
    for (const auto maker : {vulkan::Maker::amd, vulkan::Maker::intel, vulkan::Maker::nvidia}) {
        const auto engines = gpu_engines(posing_as_hardware(maker));
        for (const auto& [rule, size] : {std::pair{"B3/S23", Size{2048, 300}}, {"R2,C3,S6-9,11,B7-8", {1001, 99}}}) {
            EXPECT_TRUE(steps_like_the_reference(engines, parse_rule(rule), size, {32}, dice));
        }
    }
}

TEST(CircuitKernel, RunsOnADeviceWithoutShufflesOrWideIntegers) {
    vulkan::DeviceInfo plain = test_device()->info();
    plain.shuffle_width = 0;
    plain.has_int64 = false;
    const auto engines = gpu_engines(std::make_shared<vulkan::Device>(test_device()->instance(), plain));
    Dice dice{8};
    for (const Size size : awkward_sizes()) {
        ASSERT_TRUE(steps_like_the_reference(engines, parse_rule("B036/S23"), size, {8}, dice));
    }
    EXPECT_TRUE(steps_like_the_reference(engines, parse_rule("R2,C3,S6-9,11,B7-8"), {300, 20}, {3}, dice));
}

TEST(CircuitKernel, FinishesTheTallestStrip) {
    Dice dice{9};
    KernelShape shape = small_shape();
    shape.strip_rows = 8192;
    EXPECT_TRUE(steps_like_the_reference(with_shape(shape), {}, {33, 8192}, {2}, dice));
}

} // namespace
} // namespace lifebreak
