#include "helpers.hpp"
#include "patterns/galaxy.hpp"
#include "patterns/library.hpp"
#include "patterns/presets.hpp"
#include "rules/named_rules.hpp"
#include "testing/golly.hpp"
#include "testing/published_facts.hpp"

#include <fmt/format.h>

#include <map>

namespace lifebreak {
namespace {

using Claim = std::function<void(const LibraryPattern&)>;

Simulation opened_at(const LibraryPattern& pattern, std::int64_t side) {
    return open_on_reference({.file = pattern.file(), .size = Size{side, side}}).simulation;
}

/// It first has its shape again after `period` generations, this far away.
Claim repeats(int period, Point shift = {}) {
    return [=](const LibraryPattern& pattern) {
        Simulation world = opened_at(pattern, period > 100 ? 90 : 48);
        const Grid shape = live_box(world);
        const Point start = world.census().bounds.corner();
        do {
            world.step(1);
        } while (live_box(world) != shape && std::cmp_less_equal(world.generation(), period));
        EXPECT_EQ(world.generation(), period);
        EXPECT_EQ(world.census().bounds.corner(), (Point{start.x + shift.x, start.y + shift.y}));
        if (period > 1) {
            EXPECT_THAT(pattern.description, HasSubstr(std::to_string(period)));
        }
    };
}

/// These runs need more room than the reference engine can step in a test, so Golly runs the library's file.
Claim settles(int generation, std::uint64_t population) {
    return [=](const LibraryPattern& pattern) {
        EXPECT_THAT(pattern.description, HasSubstr(fmt::format("generation {}", generation)));
        if (golly_is_left_out()) {
            return;
        }
        const ScratchFolder folder;
        const std::string file = folder.write("p.rle", pattern.text);
        const auto has_it_after = [&](int more) {
            return population_in_golly(file, "QuickLife", generation + more) == population;
        };
        EXPECT_FALSE(has_it_after(-2) && has_it_after(-1));
        EXPECT_TRUE(has_it_after(0) && has_it_after(100));
    };
}

Claim fires_a_glider_every(int period) {
    return [=](const LibraryPattern& pattern) {
        Simulation world = opened_at(pattern, 150);
        for (int gliders = 0; gliders < 3; ++gliders) {
            world.step(gliders == 0 ? 0 : period);
            EXPECT_EQ(world.census().population, 36 + 5 * gliders);
        }
    };
}

void eats_a_glider(const LibraryPattern& pattern) {
    repeats(1)(pattern);
    Simulation world = opened_at(pattern, 32);
    const Census alone = world.census();
    world.write({alone.bounds.x - 6, alone.bounds.y - 6}, load_pattern("builtin:glider").cells);
    world.step(40);
    EXPECT_EQ(world.census(), alone);
}

void puffs(const LibraryPattern& pattern) {
    Simulation world = opened_at(pattern, 128);
    const Census start = world.census();
    world.step(100);
    EXPECT_EQ(world.census().bounds.y, start.bounds.y - 50);
    EXPECT_GT(world.census().bounds.height, 40);
}

void replicates(const LibraryPattern& pattern) {
    Simulation world = opened_at(pattern, 32);
    const Rect box = world.census().bounds;
    Simulation copies{make_reference_engine, world.size(), world.rule()};
    for (const int shift : {-2, 2}) {
        copies.write({box.x + shift, box.y + shift}, live_box(world), Blend::overlay);
    }
    world.step(12);
    EXPECT_EQ(world.census(), copies.census());
}

void grows_symmetrically(const LibraryPattern& pattern) {
    Simulation world = opened_at(pattern, 101);
    const std::uint64_t start = world.census().population;
    world.step(15);
    EXPECT_GT(world.census().population, 4 * start);
    const Grid cells = world.read(Rect::all_of(world.size()));
    Grid turned{cells.size()};
    for (int cell = 0; cell < 101 * 101; ++cell) {
        turned.set({100 - cell / 101, cell % 101}, cells.at({cell % 101, cell / 101}));
    }
    EXPECT_EQ(turned, cells);
}

void follows_the_tutorials_formula(const LibraryPattern& pattern) {
    Grid expected{{64, 64}};
    for (int i = 0; i < 64 * 64; ++i) {
        expected.set({i % 64, i / 64}, i % 2 == 0 || i % 7 == 0 ? 1 : 0);
    }
    EXPECT_EQ(open_on_reference({pattern.file()}).simulation.census(), census_of(expected));
}

void computes_or_and_xor(const LibraryPattern& pattern) {
    Simulation world = opened_at(pattern, 64);
    const Rect box = world.census().bounds;
    world.step(72);
    std::vector<int> electrons(box.height);
    for (int generation = 0; generation < 36; ++generation) {
        world.step(1);
        const Grid ends = world.read({box.right() - 1, box.y, 1, box.height});
        for (std::int64_t y = 0; y < box.height; ++y) {
            electrons[y] += ends.at({0, y}) == 1 ? 1 : 0;
        }
    }
    // The clocks tick three times and twice, once together.
    EXPECT_EQ((std::array{electrons[4], electrons[18], electrons[29], electrons[35]}), (std::array{4, 3, 3, 0}));
}

void builds_a_road(const LibraryPattern& pattern) {
    Simulation world = open_on_reference({.file = pattern.file(), .size = Size{96, 96}}).simulation;
    world.step(10'100);
    const std::uint64_t population = world.census().population;
    world.step(104);
    EXPECT_EQ(world.census().population, population + 12);
}

void ends_in_spirals(const LibraryPattern& pattern) {
    Simulation world = open_on_reference({pattern.file()}).simulation;
    world.step(1000);
    const Census before = world.census();
    world.step(1);
    EXPECT_NE(world.census(), before);
    world.step(11);
    EXPECT_EQ(world.census(), before);
}

void runs_down(const LibraryPattern& pattern) {
    Simulation world = open_on_reference({pattern.file()}).simulation;
    const Rect lower_bulb = Rect::at(world.census().bounds.corner() + Point{0, 50}, {43, 40});
    const std::uint64_t walls = census_of(world.read(lower_bulb)).population;
    world.step(400);
    EXPECT_GT(census_of(world.read(lower_bulb)).population, walls + 100);
}

TEST(Library, EveryPatternDoesWhatItClaims) {
    const std::map<std::string, Claim> claims{
        {"block", repeats(1)},
        {"beehive", repeats(1)},
        {"eater", eats_a_glider},
        {"blinker", repeats(2)},
        {"toad", repeats(2)},
        {"beacon", repeats(2)},
        {"pulsar", repeats(3)},
        {"figure-eight", repeats(8)},
        {"koks-galaxy", repeats(8)},
        {"tumbler", repeats(14)},
        {"pentadecathlon", repeats(15)},
        {"queen-bee-shuttle", repeats(30)},
        {"bosco", repeats(166)},
        {"glider", repeats(4, {1, 1})},
        {"lwss", repeats(4, {-2, 0})},
        {"mwss", repeats(4, {-2, 0})},
        {"hwss", repeats(4, {-2, 0})},
        {"copperhead", repeats(10, {0, -1})},
        {"loafer", repeats(7, {-1, 0})},
        {"weekender", repeats(7, {0, -2})},
        {"bug", repeats(6, {5, 0})},
        {"minibug", repeats(3, {1, -1})},
        {"gosper-glider-gun", fires_a_glider_every(30)},
        {"simkin-glider-gun", fires_a_glider_every(120)},
        {"diehard", settles(130, 0)},
        {"b-heptomino", settles(148, 28)},
        {"pi-heptomino", settles(173, 55)},
        {"thunderbird", settles(243, 46)},
        {"r-pentomino", settles(1103, 116)},
        {"acorn", settles(5206, 633)},
        {"rabbits", settles(17331, 1744)},
        {"puffer-train", puffs},
        {"highlife-replicator", replicates},
        {"disc", grows_symmetrically},
        {"logic-gates", computes_or_and_xor},
        {"ant", builds_a_road},
        {"demons", ends_in_spirals},
        {"hourglass", runs_down},
        {"tutorial", follows_the_tutorials_formula},
    };
    ASSERT_EQ(library_patterns().size(), claims.size());
    for (const LibraryPattern& pattern : library_patterns()) {
        SCOPED_TRACE(pattern.name);
        EXPECT_FALSE(pattern.title.empty() || pattern.description.empty() || pattern.rule.empty());
        claims.at(pattern.name)(pattern);
    }
}

TEST(Library, NamesAreForgiving) {
    EXPECT_EQ(library_pattern("Gosper_Glider Gun").discoverer, "Bill Gosper, 1970");
    EXPECT_EQ(library_pattern("lightweight spaceship").name, "lwss");
}

TEST(Library, TheReferenceEngineShowsTheCheaperPublishedFacts) {
    EXPECT_TRUE(shows_published_facts(make_reference_engine, 20'000'000));
}

TEST(Presets, EveryNamedRuleHasOneAndIsSpelledCanonically) {
    for (const NamedRule& named : named_rules()) {
        const auto shown = name_of(parse_rule(named.name));
        ASSERT_TRUE(shown) << named.name << " is " << parse_rule(named.name);
        EXPECT_NE(find_preset(*shown), nullptr) << named.name;
    }
}

TEST(Presets, EveryStartComesToLife) {
    for (const Preset& preset : presets()) {
        WorldRequest request = request_for(preset);
        request.size = Size{192, 192};
        Simulation world = open_on_reference(request).simulation;
        world.step(6);
        const Census before = world.census();
        world.step(1);
        EXPECT_GT(world.census().population, 0) << preset.name;
        EXPECT_NE(world.census().hash, before.hash) << preset.name;
    }
}

TEST(Presets, OpenByNameWithTheRequestsOwnChoicesOnTop) {
    const Size size{32, 32};
    const Simulation world = open_on_reference({.file = "builtin:brians-brain", .size = size, .soup = 1.0}).simulation;
    EXPECT_EQ(world.rule(), parse_rule("/2/3"));
    EXPECT_EQ(world.census().population, size.area());
}

TEST(Galaxy, HasADenseCoreAndArmsAtAnySize) {
    for (const Size size : {Size{1024, 1024}, {1501, 999}}) {
        const Simulation world = open_on_reference({.file = std::string{galaxy_file}, .size = size}).simulation;
        const auto live_round = [&](Point cell) {
            return census_of(world.read(Rect::at(cell, {1, 1}).grown(40))).population;
        };
        const Point middle{size.width / 2, size.height / 2};
        const Point arm = galaxy_sight(size) - middle;
        EXPECT_GT(live_round(middle), live_round(middle + arm));
        EXPECT_GT(live_round(middle + arm), 2 * live_round(middle + Point{-arm.y, arm.x}));
        EXPECT_EQ(live_round({40, 40}), 0);
    }
}

} // namespace
} // namespace lifebreak
