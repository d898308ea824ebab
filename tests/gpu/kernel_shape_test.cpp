#include "gpu/shape_cache.hpp"
#include "gpu/shape_search.hpp"
#include "testing/engine_checks.hpp"
#include "testing/scratch_folder.hpp"

#include <cmath>

namespace lifebreak {
namespace {

const vulkan::DeviceInfo some_card{.name = "card", .kind = vulkan::DeviceKind::discrete, .shuffle_width = 32};

TEST(KernelShape, TheEstimateIsUsableForEveryDeviceRuleAndSize) {
    Dice dice{1};
    for (int round = 0; round < 70; ++round) {
        const Rule rule = random_rule(every_family.at(round % 7), dice);
        const Circuit circuit = compile_circuit(rule);
        for (const auto kind : {vulkan::DeviceKind::discrete, vulkan::DeviceKind::software}) {
            for (const int width : {0, 4, 16, 32, 64}) {
                const vulkan::DeviceInfo device{.kind = kind, .shuffle_width = width, .has_int64 = dice.chance(50)};
                const ShapeProblem problem{device, circuit,
                                           dice.chance(50) ? dice.pick(awkward_sizes()) : Size{65536, 65536}};
                ASSERT_TRUE(is_usable(estimate_shape(problem), problem))
                    << rule << ": " << to_string(estimate_shape(problem));
            }
        }
    }
}

TEST(KernelShape, TheSearchClimbsToTheCheapest) {
    const Circuit circuit = compile_circuit({});
    const ShapeProblem problem{some_card, circuit, {65536, 65536}};
    const KernelShape cheapest{.words = 2, .rows = 4, .generations = 16, .strip_rows = 128};
    const auto cost = [&](const KernelShape& shape) {
        EXPECT_TRUE(is_usable(shape, problem));
        const auto distance = [&](int KernelShape::*field) {
            return std::abs(std::log2(1.0 * (shape.*field) / (cheapest.*field)));
        };
        return 1 + distance(&KernelShape::words) + distance(&KernelShape::rows) + distance(&KernelShape::generations) +
               distance(&KernelShape::strip_rows);
    };
    EXPECT_EQ(search_shape(problem, {.words = 4, .rows = 1, .generations = 4, .strip_rows = 1024}, cost, 1e9),
              cheapest);
}

TEST(KernelShape, TheCacheIgnoresOtherDevicesAndDamagedFiles) {
    const ScratchFolder folder;
    const Circuit circuit = compile_circuit({});
    const ShapeProblem problem{some_card, circuit, {4096, 4096}};
    const KernelShape shape{.words = 3, .rows = 2, .generations = 4, .strip_rows = 77};
    save_tuned_shape(folder.path(), problem, {shape, 4});
    EXPECT_EQ(load_tuned_shape(folder.path(), problem).value().shape, shape);

    vulkan::DeviceInfo other = some_card;
    other.driver = "newer";
    EXPECT_FALSE(load_tuned_shape(folder.path(), {other, circuit, problem.world}));

    const std::string file = std::filesystem::directory_iterator {
        folder.path()
        } -> path().filename();
    for (const char* damaged : {"", "1 3 0", "\xff\xfe", "1 2 0 1 64 77 4", "1 2 0 1 3 77 4", "1 2 0 1 4 0 4"}) {
        folder.write(file, damaged);
        EXPECT_FALSE(load_tuned_shape(folder.path(), problem)) << damaged;
    }
    EXPECT_NO_THROW(save_tuned_shape(folder.path() / file / "under a file", problem, {shape, 4}));
}

} // namespace
} // namespace lifebreak
