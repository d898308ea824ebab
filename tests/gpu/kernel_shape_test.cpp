#include "gpu/device_note.hpp"
#include "gpu/shape_estimate.hpp"
#include "gpu/shape_search.hpp"
#include "testing/engine_checks.hpp"
#include "testing/scratch_folder.hpp"

#include <cmath>

namespace lifebreak {
namespace {

/// With 132 multiprocessors, as an H100 has.
const vulkan::DeviceInfo large_card{.name = "card",
                                    .kind = vulkan::DeviceKind::discrete,
                                    .maker = vulkan::Maker::nvidia,
                                    .shuffle_width = 32,
                                    .subgroups_at_once = 528};

TEST(KernelShape, TheEstimateIsUsableForEveryDeviceRuleAndSize) {
    Dice dice{1};
    for (int round = 0; round < 280; ++round) {
        const Rule rule = random_rule(every_family.at(round % 7), dice);
        const vulkan::DeviceInfo device{.kind = round % 2 == 0 ? vulkan::DeviceKind::discrete
                                                               : vulkan::DeviceKind::software,
                                        .maker = static_cast<vulkan::Maker>(round % 2 == 0 ? dice.between(0, 3) : 0),
                                        .shuffle_width = std::array{0, 4, 8, 32, 64}.at(round % 5),
                                        .subgroups_at_once = dice.between(1, 600),
                                        .has_int64 = dice.chance(50)};
        const ShapeProblem problem{device, rule, dice.chance(50) ? dice.pick(awkward_sizes()) : Size{65536, 65536}};
        ASSERT_TRUE(is_usable(estimate_shape(problem), problem)) << rule << ": " << to_string(estimate_shape(problem));
    }
}

TEST(KernelShape, TheDefaultWorldGivesEveryUnitOfALargeCardAStrip) {
    const ShapeProblem problem{large_card, {}, {4096, 4096}};
    const KernelShape shape = estimate_shape(problem);
    const Strips strips{shape, large_card, problem.world()};
    SCOPED_TRACE(to_string(shape));
    const auto turns = divide_up(strips.count, large_card.subgroups_at_once);
    EXPECT_GT(strips.count, 0.95 * static_cast<double>(turns * large_card.subgroups_at_once));
    EXPECT_GE(shape.generations, 8);
}

TEST(KernelShape, AHugeWorldGetsDeepPassesAndWideEarlyLoads) {
    const KernelShape shape = estimate_shape({large_card, {}, {65536, 65536}});
    SCOPED_TRACE(to_string(shape));
    EXPECT_GE(shape.generations, 16);
    EXPECT_GT(shape.vector, 1);
    EXPECT_TRUE(shape.prefetch);
}

TEST(KernelShape, TheSearchClimbsToTheCheapest) {
    const ShapeProblem problem{large_card, {}, {65536, 65536}};
    const KernelShape cheapest{
        .gates = GateSet::two_input, .words = 2, .rows = 4, .generations = 16, .strip_rows = 128};
    ShapeSearch search{{.words = 4, .rows = 1, .generations = 4, .strip_rows = 1024},
                       [&](const KernelShape& shape) { return shapes_near(shape, problem); }};
    while (const std::optional<KernelShape> shape = search.trial()) {
        EXPECT_TRUE(is_usable(*shape, problem));
        const auto distance = [&](int KernelShape::*field) {
            return std::abs(std::log2(1.0 * (*shape.*field) / (cheapest.*field)));
        };
        search.report(1 + distance(&KernelShape::words) + distance(&KernelShape::rows) +
                      distance(&KernelShape::generations) + distance(&KernelShape::strip_rows) +
                      (shape->gates == cheapest.gates ? 0 : 1));
    }
    EXPECT_EQ(to_string(search.best()), to_string(cheapest));
}

TEST(KernelShape, TheSearchIsNotFooledByOneSlowTimingOfTheBest) {
    const KernelShape start;
    ShapeSearch search{start, [](const KernelShape& /*shape*/) { return std::vector{KernelShape{.words = 1}}; }};
    for (const double cost : {9, 2, 1}) {
        ASSERT_TRUE(search.trial());
        search.report(cost);
    }
    EXPECT_FALSE(search.trial());
    EXPECT_EQ(search.best(), start);
}

TEST(DeviceNote, IgnoresOtherDriversOtherSubjectsAndDamagedFiles) {
    const ScratchFolder folder;
    const DeviceNote note{folder.path(), large_card, "colour"};
    note.write("green");
    EXPECT_EQ(note.read(), "green");

    vulkan::DeviceInfo updated = large_card;
    updated.driver = "newer";
    EXPECT_FALSE(DeviceNote(folder.path(), updated, "colour").read());
    EXPECT_FALSE(DeviceNote(folder.path(), large_card, "weight").read());

    const std::filesystem::path file = *std::filesystem::directory_iterator(folder.path());
    for (const std::string& damaged : {std::string{}, std::string{"green\n"}, "a" + contents_of(file)}) {
        folder.write(file.filename().string(), damaged);
        EXPECT_FALSE(note.read()) << damaged;
    }
    EXPECT_NO_THROW(DeviceNote(file / "under a file", large_card, "colour").write("green"));
}

} // namespace
} // namespace lifebreak
