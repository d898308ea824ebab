#include "cpu/reference_engine.hpp"
#include "gpu/gpu_engine.hpp"
#include "rules/notation.hpp"
#include "testing/engine_checks.hpp"
#include "testing/errors.hpp"
#include "testing/golly.hpp"
#include "testing/gpu/test_device.hpp"
#include "testing/published_facts.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace lifebreak {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(GpuEngine, ShowsThePublishedFacts) {
    EXPECT_TRUE(shows_published_facts(gpu_engines(test_device())));
}

TEST(GpuEngine, StepsEveryFamilyLikeGolly) {
    Dice dice{1};
    for (const Family family : classic_families) {
        EXPECT_TRUE(family_steps_like_golly(gpu_engines(test_device()), family, dice));
    }
}

TEST(GpuEngine, DropsThePassUnderWayWhenToldToGiveUp) {
    // A generation of this takes several submissions on any device.
    const Size size{2048, test_device()->info().is_software() ? 512 : 1 << 20};
    const Rule rule = parse_rule("R100,C0,M1,S10000..15700,B15600..16000,NC");
    Simulation world{gpu_engines(test_device(), {.circuits = false}), size, rule};
    world.fill(Rect::all_of(size), {0.5, 1});
    const Census start = world.census();
    EXPECT_EQ(world.step(5, [] { return true; }), 0);
    EXPECT_EQ(world.census(), start);

    Simulation whole{gpu_engines(test_device(), {.circuits = false}), size, rule};
    whole.fill(Rect::all_of(size), {0.5, 1});
    whole.step(1);
    EXPECT_EQ(world.step(1, [] { return false; }), 1);
    EXPECT_EQ(world.census(), whole.census());
}

TEST(GpuEngine, FollowsRuleChangesWhileKernelsCompileInTheBackground) {
    Dice dice{2};
    EXPECT_TRUE(edits_like_the_reference(gpu_engines(test_device()), {130, 70}, dice));

    // Nothing waits for a kernel here, so the steps move from one to the next as each becomes ready.
    const Rule rule = parse_rule("B1357/S1357");
    GpuEngine engine{test_device(), {67, 41}, rule};
    ReferenceEngine reference{engine.size(), rule};
    for (int round = 0; round < 300; ++round) {
        for (Engine* each : std::array<Engine*, 2>{&engine, &reference}) {
            each->fill({round, 0, 20, 20}, {0.5, 1});
            each->step(19);
        }
        ASSERT_EQ(engine.census(), reference.census()) << round;
    }
}

TEST(GpuEngine, RunsMorePassesThanFitOneSubmission) {
    Dice dice{3};
    EXPECT_TRUE(steps_like_the_reference(gpu_engines(test_device(), {.circuits = false}), parse_rule("B1357/S02468"),
                                         {37, 11}, {2051}, dice));
}

TEST(GpuEngine, HoldsAWorldOfFourBillionCellsInSeveralBuffers) {
    const Size size{65536, 65536};
    GpuEngine engine{test_device(), size, parse_rule("B/S012345678"), {.band_bytes = 128 << 20}};
    engine.fill(Rect::all_of(size), {1, 0});
    EXPECT_EQ(engine.census().population, std::uint64_t{1} << 32);

    // A patch of soup on a seam and on the torus's edge, which must grow as it does in a small world.
    engine.fill(Rect::all_of(size), Soup::empty());
    engine.set_rule({});
    Dice dice{4};
    const Grid patch = random_cells({40, 40}, 2, dice);
    engine.write({-20, 16384 - 20}, patch, Blend::replace);
    engine.prepare(4);
    engine.step(4);
    ReferenceEngine reference{{60, 60}, {}};
    reference.write({10, 10}, patch, Blend::replace);
    reference.step(4);
    EXPECT_EQ(engine.read({-30, 16384 - 30, 60, 60}), reference.read({0, 0, 60, 60}));
    EXPECT_EQ(engine.census().population, reference.census().population);
}

TEST(GpuEngine, MovesGridsLargerThanItsStagingBuffer) {
    GpuEngine engine{test_device(), {9001, 9000}, {}};
    engine.fill(Rect::all_of(engine.size()), {0.3, 7});
    const Census before = engine.census();
    const Grid cells = engine.read({5, 4000, 9001, 9000});
    EXPECT_EQ(census_of(cells).population, before.population);
    engine.fill(Rect::all_of(engine.size()), Soup::empty());
    engine.write({5, 4000}, cells, Blend::replace);
    EXPECT_EQ(engine.census(), before);
}

TEST(GpuEngine, RefusesAWorldTooLargeWithBothFigures) {
    const auto make = [] { return gpu_engines(test_device())({8'000'000, 1'000'000}, {}); };
    EXPECT_THAT(error_of<RunError>(make), AllOf(HasSubstr("needs 2,000,000,000,000 bytes"), HasSubstr("available")));
}

TEST(GpuEngine, KeepsItsWorldWhenARuleNeedsTooMuchMemory) {
    vulkan::DeviceInfo small = test_device()->info();
    small.memory_bytes = 1 << 20;
    GpuEngine engine{std::make_shared<vulkan::Device>(test_device()->instance(), small), {1024, 1024}, {}};
    engine.fill(Rect::all_of(engine.size()), {0.5, 1});
    const Census before = engine.census();
    EXPECT_THAT(error_of<RunError>([&] { engine.set_rule(parse_rule("/2/256")); }), HasSubstr("too large"));
    EXPECT_EQ(engine.census(), before);
}

TEST(GpuEngine, ShowsOtherThreadsOnlyWholeGenerations) {
    // Every cell flips each generation, and a pass over this world is submitted in parts.
    const Size size{4096, 4096};
    GpuEngine engine{test_device(), size, parse_rule("B012345678/S"), {.circuits = false, .skipping = Skipping::never}};
    CellOperations operations{*test_device()};
    const DeviceGrid seen{*test_device(), size, 1};
    const std::jthread stepping{[&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            engine.step(3);
        }
    }};
    for (std::array<int, 2> sightings{}; std::ranges::min(sightings) < 3;) {
        engine.with_cells([&](const DeviceGrid& cells) { operations.copy(cells, seen); });
        const auto population = static_cast<std::int64_t>(operations.census(seen).population);
        ASSERT_THAT(population, testing::AnyOf(0, size.area()));
        ++sightings.at(population / size.area());
    }
}

TEST(GpuEngine, TunesWithoutTouchingTheCellsAndKeepsTheResult) {
    for (const auto& [rule, at_once] : {std::pair{Rule{}, true}, {Rule{}, false}, {CountingRule{.range = 5}, true}}) {
        const ScratchFolder folder;
        GpuEngine engine{test_device(), {2048, 2048}, rule, {.tuning = {folder.path(), 0.5}}};
        engine.fill(Rect::all_of(engine.size()), {0.5, 1});
        const Census before = engine.census();
        engine.prepare(100);
        EXPECT_FALSE(engine.info().tuned) << "a short run is not worth it";
        if (at_once) {
            engine.prepare(std::uint64_t{1} << 40);
        } else {
            while (engine.prepare_a_little()) {
                std::this_thread::sleep_for(std::chrono::milliseconds{1});
            }
        }
        EXPECT_TRUE(engine.info().tuned);
        EXPECT_EQ(engine.census(), before);

        GpuEngine later{test_device(), engine.size(), rule, {.tuning = {folder.path(), 0.5}}};
        later.fill(Rect::all_of(later.size()), {0.5, 1});
        EXPECT_FALSE(later.prepare_a_little());
        EXPECT_TRUE(later.info().tuned);
        EXPECT_EQ(later.info().method, engine.info().method);
    }
}

TEST(GpuEngine, CutsFillingCountingAndCopyingAHugeWorldIntoSubmissions) {
    // The first timing is not in yet, so the cut depends on the device's description alone.
    const auto device = posing_as_hardware();
    const DeviceGrid grid{*device, {65536, 32768}, 1};
    const auto submissions_for = [&](const std::function<void(CellOperations &&)>& work) {
        const std::uint64_t before = device->submission_count();
        work(CellOperations{*device});
        return device->submission_count() - before;
    };
    EXPECT_GT(submissions_for([&](auto&& cells) { cells.fill(grid, Rect::all_of(grid.size()), {1, 0}); }), 1);
    EXPECT_GT(submissions_for([&](auto&& cells) { cells.copy(grid, grid); }), 1);
    EXPECT_GT(submissions_for([&](auto&& cells) { EXPECT_EQ(cells.census(grid).population, grid.size().area()); }), 1);
}

} // namespace
} // namespace lifebreak
