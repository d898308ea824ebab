#include "cpu/reference_engine.hpp"
#include "rules/notation.hpp"
#include "testing/errors.hpp"
#include "testing/samples.hpp"
#include "world/batch_sizer.hpp"
#include "world/simulation.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace lifebreak {
namespace {

using testing::HasSubstr;

Simulation soup_world(Size size, const Soup& soup) {
    Simulation world{make_reference_engine, size, {}};
    world.fill(Rect::all_of(size), soup);
    return world;
}

TEST(Size, IsReadAsPeopleTypeIt) {
    EXPECT_EQ(parse_size("300x20"), (Size{300, 20}));
    EXPECT_EQ(parse_size("300 X 20"), (Size{300, 20}));
    EXPECT_EQ(parse_size("64"), (Size{64, 64}));
    for (const char* text : {"", "0x5", "5x-1", "x", "1x2x3", "1.5x2", "1000000001x1", "99999999999999999999x1"}) {
        EXPECT_THAT(error_of([&] { return parse_size(text); }), HasSubstr("from 1 to 1,000,000,000")) << text;
    }
}

TEST(Soup, HasTheDensityAskedFor) {
    for (const double density : {0.0, 0.003, 0.25, 0.37, 0.5, 0.9, 1.0}) {
        const auto population = static_cast<double>(soup_world({1000, 1000}, {density, 5}).census().population);
        EXPECT_NEAR(population / 1e6, density, 4 * std::sqrt(density * (1 - density) / 1e6));
    }
    EXPECT_THAT(error_of([] { return Soup{1.5, 0}; }), HasSubstr("from 0 to 1"));
    EXPECT_THAT(error_of([] { return Soup{std::nan(""), 0}; }), HasSubstr("from 0 to 1"));
}

TEST(Soup, DependsOnPositionAndOnAllOfTheSeedButNotOnTheSize) {
    const Rect corner{0, 0, 40, 30};
    const Grid cells = soup_world({40, 30}, {0.5, 1}).read(corner);
    EXPECT_EQ(soup_world({77, 50}, {0.5, 1}).read(corner), cells);
    EXPECT_NE(soup_world({40, 30}, {0.5, 2}).read(corner), cells);
    EXPECT_NE(soup_world({40, 30}, {0.5, 1 + (1ULL << 32)}).read(corner), cells);
}

// People keep seeds and hashes, and snapshots and replays hold them.
TEST(Soup, MixesAllStatesEvenlyAndByPlace) {
    const Soup soup{0.5, 7};
    const Grid cells = soup.mixed_cells({-40, 3, 300, 200}, 6);
    std::array<int, 8> counts{};
    for (std::int64_t at = 0; at < cells.size().area(); ++at) {
        ++counts.at(cells.at({at % 300, at / 300}));
    }
    EXPECT_EQ(counts[0], 60'000 - census_of(soup.cells({-40, 3, 300, 200})).population);
    for (int state = 1; state < 8; ++state) {
        EXPECT_NEAR(counts.at(state), state < 6 ? 6000 : 0, state < 6 ? 300 : 0);
    }
    EXPECT_EQ(soup.mixed_cells({5, 10, 70, 9}, 6), cropped(cells, {45, 7, 70, 9}));
}

TEST(Soup, AndItsHashNeverChange) {
    EXPECT_EQ(hash_text(soup_world({100, 70}, {0.37, 0x123456789}).census().hash), "971bf8c84bbf277f");
}

TEST(Census, TellsEverySingleCellStateAndSizeApart) {
    std::set<std::uint64_t> hashes{census_of(Grid{{70, 40}}).hash, census_of(Grid{{40, 70}}).hash};
    for (int at = 0; at < 70 * 40 * 3; ++at) {
        Grid cells{{70, 40}, 2};
        cells.set({at % 70, at / 70 % 40}, static_cast<State>(1 + at / (70 * 40)));
        const Census census = census_of(cells);
        ASSERT_EQ(census.bounds, (Rect{at % 70, at / 70 % 40, 1, 1}));
        hashes.insert(census.hash);
    }
    EXPECT_EQ(hashes.size(), 2 + 70 * 40 * 3);
}

TEST(Simulation, KeepsItsHashWhenOnlyTheRuleChanges) {
    Simulation world = soup_world({40, 30}, {0.5, 1});
    const Census before = world.census();
    world.set_rule(parse_rule("23/3/200"));
    EXPECT_EQ(world.census(), before);
}

TEST(Simulation, CopiesAroundTheOrigin) {
    Simulation world{make_reference_engine, {5, 1}, {}};
    world.write({}, cells_from("o.oo."));
    world.set_generation(9);
    const Simulation larger = world.copied_to(make_reference_engine, {8, 2});
    EXPECT_EQ(larger.read({0, 0, 8, 2}), cells_from("......../..o.oo.."));
    EXPECT_EQ(larger.generation(), 9);
    EXPECT_EQ(world.copied_to(make_reference_engine, {2, 1}).read({0, 0, 2, 1}), cells_from(".o"));
}

TEST(Simulation, RefusesToCountPastTheLastGeneration) {
    Simulation world{make_reference_engine, {1, 1}, {}};
    world.set_generation(~std::uint64_t{1});
    world.step(1);
    EXPECT_THAT(error_of([&] { world.step(1); }), HasSubstr("past the last"));
}

TEST(Reference, ComputesBirthFromNothingLiterally) {
    Simulation world{make_reference_engine, {3, 2}, parse_rule("B0/S")};
    world.step(1);
    EXPECT_EQ(world.census().population, 6);
    world.step(1);
    EXPECT_EQ(world.census().population, 0);
}

TEST(Reference, CountsACellOfATinyTorusOnceForEachWayToReachIt) {
    Simulation world{make_reference_engine, {1, 1}, parse_rule("B/S8")};
    world.write({}, cells_from("o"));
    world.step(1);
    EXPECT_EQ(world.census().population, 1);
}

TEST(BatchSizer, GrowsGraduallyAndShrinksAtOnce) {
    BatchSizer sizer{0.1};
    sizer.record(1, 0);
    EXPECT_EQ(sizer.next(), 4);
    for (int round = 0; round < 10; ++round) {
        sizer.record(sizer.next(), 0.001 * static_cast<double>(sizer.next()));
    }
    EXPECT_EQ(sizer.next(), 64);
    sizer.record(64, 100);
    EXPECT_EQ(sizer.next(), 1);
}

TEST(Simulation, RefusesARegionLargerThanItself) {
    Simulation world{make_reference_engine, {40, 30}, {}};
    EXPECT_THROW(world.fill({0, 0, 41, 1}, {0.5, 1}), InputError);
    EXPECT_THROW(world.write({}, Grid{{1, 31}}), InputError);
    EXPECT_THROW(static_cast<void>(world.read({0, 0, 40, 31})), InputError);
}

} // namespace
} // namespace lifebreak
