#include "gpu/gpu_engine.hpp"
#include "gpu_testing/test_device.hpp"
#include "rules/notation.hpp"
#include "testing/engine_checks.hpp"

#include <fmt/core.h>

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

TEST(RunningSums, ReachTheLargestRangeInEveryShape) {
    Dice dice{5};
    for (const auto shape : {Neighbourhood::moore, Neighbourhood::von_neumann, Neighbourhood::circular}) {
        for (const int range : {31, 32, 50, max_range}) {
            // With alternating outcomes, a count that is off by one changes the cell.
            Rule rule{.range = range, .neighbourhood = shape, .birth = {}, .survival = {}};
            for (int count = 0, most = neighbour_count(rule); count <= most; ++count) {
                (count % 2 == 0 ? rule.survival : rule.birth).set(count, true);
            }
            const Size size = range == max_range ? Size{3, 11} : Size{70, 40};
            ASSERT_TRUE(steps_like_the_reference(without_circuits(), rule, size, {1}, dice)) << range;
        }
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
