#include "gpu/gpu_engine.hpp"
#include "gpu_testing/test_device.hpp"
#include "rules/notation.hpp"
#include "testing/engine_checks.hpp"

namespace lifebreak {
namespace {

/// Small enough to compile quickly, with strips short enough that even small worlds have several.
constexpr KernelShape small_shape{.words = 2, .rows = 1, .generations = 2, .strip_rows = 13};

TEST(CircuitKernelOnAnySubgroup, StepsRandomLifeLikeRulesAtEverySize) {
    Dice dice{static_cast<std::uint64_t>(test_device()->info().shuffle_width)};
    for (const Size size : awkward_sizes()) {
        const Rule rule = random_rule(Family::life_like, dice);
        ASSERT_TRUE(steps_like_the_reference(gpu_engines(test_device(), {small_shape}), rule, size, {2, 6}, dice));
    }
}

} // namespace
} // namespace lifebreak
