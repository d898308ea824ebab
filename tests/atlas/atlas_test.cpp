#include "atlas/atlas.hpp"
#include "cpu/reference_engine.hpp"
#include "cpu/simd_engine.hpp"
#include "gpu/gpu_engine.hpp"
#include "patterns/open_world.hpp"
#include "rules/notation.hpp"
#include "testing/gpu/test_device.hpp"
#include "testing/samples.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

std::unique_ptr<Engine> fast_engine(Space space, const Rule& rule) {
    return make_simd_engine(space, rule);
}

Atlas::TileMaker tiles_on(const EngineFactory& make_engine) {
    return tiles_like(make_engine({1, 1}, {}), make_engine);
}

class EveryFamily : public testing::TestWithParam<Family> {};
INSTANTIATE_TEST_SUITE_P(Atlas, EveryFamily, testing::ValuesIn(classic_families.begin(), classic_families.end()),
                         testing::PrintToStringParamName());

TEST_P(EveryFamily, EachTileIsWhatTheReferenceMakesOfItsRuleAlone) {
    Dice dice{static_cast<std::uint64_t>(GetParam())};
    // Lower than a strip and than a wide rule's range; ragged; and of whole words.
    for (const Size size : {Size{5, 3}, Size{45, 19}, Size{32, 16}}) {
        const Rule rule = random_rule(GetParam(), dice);
        const Grid start = random_cells(size, rule.states(), dice);
        Atlas together{variations_of(rule), start, tiles_on(gpu_engines(test_device()))};
        together.leap(3);
        together.step(2);
        for (const auto& [variation, watcher] : together.tiles()) {
            Simulation alone{make_reference_engine, size, variation.rule};
            alone.write({}, start);
            alone.step(5);
            ASSERT_EQ(watcher.census(), alone.census()) << variation.rule << " at " << size;
        }
    }
}

TEST_P(EveryFamily, TheDeviceCountsWhatTheHostDoes) {
    Dice dice{100 + static_cast<std::uint64_t>(GetParam())};
    const Rule rule = random_rule(GetParam(), dice);
    std::vector<Rule> rules;
    std::ranges::transform(variations_of(rule), std::back_inserter(rules), &Variation::rule);
    rules.resize(std::min<std::size_t>(rules.size(), 4));
    // More than one workgroup a tile, and more than one batch of generations.
    const Grid start = random_cells({700, 101}, rule.states(), dice);
    const auto host = tiles_on(fast_engine)(rules, start);
    const auto device = tiles_on(gpu_engines(test_device()))(rules, start);
    for (const auto& [leap, steps] : {std::pair{0, 3}, {2, 70}}) {
        EXPECT_EQ(device->leap(leap), host->leap(leap));
        EXPECT_EQ(device->step(steps), host->step(steps));
        EXPECT_EQ(device->step(1), host->step(1));
    }
    EXPECT_EQ(device->read(rules.size() - 1), host->read(rules.size() - 1));
}

Watcher watched(const WorldRequest& request, std::uint64_t generations) {
    const Simulation world = open_world(request, fast_engine).simulation;
    Atlas atlas{{{world.rule(), ""}}, world.read(Rect::all_of(world.size())), tiles_on(fast_engine)};
    atlas.step(generations);
    return atlas.tiles().front().watcher;
}

TEST(Behaviour, IsWhatWellKnownWorldsAreKnownFor) {
    const auto name = [](std::optional<std::string> file, const std::string& rule, std::uint64_t generations) {
        return look_of(watched({std::move(file), rule, Size{128, 128}}, generations).behaviour()).name;
    };
    EXPECT_EQ(name("builtin:diehard", "Life", 129), "chaotic");
    EXPECT_EQ(name("builtin:diehard", "Life", 130), "dies");
    EXPECT_EQ(name("builtin:beehive", "Life", 1), "settles");
    EXPECT_EQ(name("builtin:pentadecathlon", "Life", 15), "oscillates");
    EXPECT_EQ(name("builtin:glider", "Life", 100), "has spaceships");
    EXPECT_EQ(name("builtin:r-pentomino", "Life", 300), "chaotic");
    EXPECT_EQ(name("builtin:r-pentomino", "B3/S012345678", 200), "explodes");
    EXPECT_EQ(name({}, "Life", 200), "chaotic");
    EXPECT_EQ(name({}, "Seeds", 200), "explodes");
    EXPECT_EQ(name({}, "B3/S012345678", 200), "explodes");
    EXPECT_EQ(name({}, "B/S", 1), "dies");
}

TEST(Behaviour, AWorldThatFlashesIsNotDeadWhenItIsEmpty) {
    const Watcher watcher = watched({.rule = "B0/S", .size = Size{8, 8}, .soup = 0.0}, 4);
    EXPECT_EQ(watcher.census().population, 0);
    EXPECT_EQ(watcher.behaviour(), Behaviour::oscillates);
    EXPECT_EQ(watcher.period(), 2);
}

TEST(Behaviour, DoesNotDependOnWhetherEarlyGenerationsWereWatched) {
    Dice dice{3};
    const Grid start = random_cells({48, 48}, 2, dice);
    Atlas slow{variations_of({}), start, tiles_on(fast_engine)};
    Atlas quick{variations_of({}), start, tiles_on(gpu_engines(test_device()))};
    slow.step(300);
    quick.leap(300 - watched_generations);
    quick.step(watched_generations);
    for (std::size_t index = 0; index < slow.tiles().size(); ++index) {
        EXPECT_EQ(quick.tiles()[index].watcher.behaviour(), slow.tiles()[index].watcher.behaviour());
        EXPECT_EQ(quick.tiles()[index].watcher.period(), slow.tiles()[index].watcher.period());
    }
}

TEST(Atlas, StaysAtTheKeptGenerationIfAStepIsGivenUp) {
    const Grid start = Soup{0.5, 1}.cells({0, 0, 64, 64});
    const EngineFactory on_device = [](Space space, const Rule& rule) {
        return make_gpu_engine(test_device(), space, rule, {});
    };
    for (const EngineFactory& make_engine : {EngineFactory{fast_engine}, on_device}) {
        Atlas atlas{variations_of({}), start, tiles_on(make_engine)};
        atlas.step(3);
        const Grid first_tile = atlas.cells(0);
        atlas.keep_cells();
        int askings = 0;
        atlas.leap(1000, [&] { return ++askings > 1; });
        EXPECT_EQ(atlas.generations(), 3);
        EXPECT_EQ(atlas.cells(0), first_tile);
        EXPECT_EQ(atlas.tiles()[0].watcher.census(), census_of(first_tile));
    }
}

} // namespace
} // namespace lifebreak
