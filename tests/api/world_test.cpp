#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <lifebreak/world.hpp>

#include <gmock/gmock.h>

#include <numeric>

namespace lifebreak {
namespace {

using testing::HasSubstr;

class EveryEngine : public testing::TestWithParam<const char*> {};

TEST_P(EveryEngine, GliderReturnsHomeAfterCirclingTheTorus) {
    World world{{.size = "33x22", .soup = 0, .engine = GetParam()}};
    const std::vector<std::uint8_t> glider{0, 1, 0, 0, 0, 1, 1, 1, 1};
    world.set_cells(-1, -1, 3, glider);
    const std::string start = world.hash();
    world.step(4 * std::lcm(33, 22) - 4);
    EXPECT_NE(world.hash(), start);
    world.step(4);
    EXPECT_EQ(world.hash(), start);
    EXPECT_EQ(world.cells(32, 21, 3, 3), glider);
    EXPECT_EQ(world.population(), 5);
}

INSTANTIATE_TEST_SUITE_P(World, EveryEngine, testing::Values("auto", "gpu", "cpu", "reference"),
                         [](const auto& test) { return test.param; });

TEST(World, IsSavedAndOpenedWhole) {
    const ScratchFolder folder;
    World world{{.size = "50x40", .seed = 9}};
    world.set_rule("Star Wars");
    world.step(7);
    world.save(folder / "a.rle");

    const World opened{{.file = folder / "a.rle"}};
    EXPECT_EQ(opened.rule(), "345/2/4");
    EXPECT_EQ(opened.width(), 50);
    EXPECT_EQ(opened.height(), 40);
    EXPECT_EQ(opened.generation(), 7);
    EXPECT_EQ(opened.hash(), world.hash());
    EXPECT_TRUE(opened.warnings().empty());
}

TEST(World, StaysOnATorusUnlessItAsksForOtherEdges) {
    World torus{{.file = "builtin:glider", .engine = "cpu"}};
    World plane{{.file = "builtin:glider", .engine = "cpu", .edges = "open"}};
    EXPECT_EQ(torus.edges(), "torus");
    EXPECT_EQ(plane.edges(), "open");
    EXPECT_EQ(plane.hash(), torus.hash());

    const CellBox start = plane.box().value_or(CellBox{});
    plane.step(40'000);
    const CellBox end = plane.box().value_or(CellBox{});
    EXPECT_EQ(end.x, start.x + 10'000);
    EXPECT_EQ(plane.cells(end.x, end.y, 3, 3), torus.cells(start.x, start.y, 3, 3));
    plane.set_cells(-5000, -7, 2, {1, 1, 1, 1});
    EXPECT_EQ(plane.box().value_or(CellBox{}).x, -5000);
}

TEST(World, HasNoCellsPastADeadEdge) {
    World world{{.size = "8x8", .soup = 1, .engine = "cpu", .edges = "dead"}};
    EXPECT_THAT(world.cells(-1, 7, 2, 2), testing::ElementsAre(0, 1, 0, 0));
    EXPECT_THAT(world.cells(INT64_MAX, INT64_MIN, 1, 1), testing::ElementsAre(0));
    EXPECT_THAT(error_of([&] { world.set_cells(7, 0, 2, {1, 1}); }), HasSubstr("crosses the world's edge"));
    world.step(2);
    EXPECT_FALSE(world.box().has_value());
}

TEST(World, IsWholeAfterOutgrowingItsMemory) {
    World world{{.file = "builtin:acorn", .rule = "B2/S", .engine = "cpu", .edges = "open", .memory_bytes = 1 << 20}};
    EXPECT_THAT(error_of<RunError>([&] { world.step(100'000); }), HasSubstr("outgrown"));
    World unlimited{{.file = "builtin:acorn", .rule = "B2/S", .engine = "cpu", .edges = "open"}};
    unlimited.step(world.generation());
    EXPECT_GT(world.generation(), 100);
    EXPECT_EQ(world.hash(), unlimited.hash());
}

TEST(World, RefusesCellsThatItCannotHold) {
    World world{{.size = "8x8"}};
    EXPECT_THAT(error_of([&] { return world.cells(0, 0, 9, 1); }), HasSubstr("9x1 does not fit a world of 8x8"));
    EXPECT_THAT(error_of([&] { world.set_cells(0, 0, 2, {1, 1, 1}); }), HasSubstr("not whole rows"));
    EXPECT_THAT(error_of([&] { world.set_cells(0, 0, 1, {2}); }), HasSubstr("no state 2"));
}

TEST(World, RunsOnGollysSurfacesAndUnderRuleFiles) {
    World bottle{{.file = "builtin:glider", .rule = "B3/S23:K20*,20", .engine = "cpu"}};
    EXPECT_EQ(bottle.edges(), "klein");
    EXPECT_EQ(bottle.surface(), "K20*,20");
    // Each time round, the glider comes back mirrored.
    const PatternIdentity before = bottle.identify();
    bottle.step(80);
    EXPECT_EQ(bottle.identify().dx, -before.dx);
    EXPECT_EQ(bottle.identify().dy, before.dy);

    World wire{{.rule = "WireWorld", .size = "8x3", .soup = 0, .engine = "cpu", .edges = "dead"}};
    EXPECT_EQ(wire.states(), 4);
    wire.set_cells(0, 1, 4, {2, 1, 3, 3});
    wire.step();
    EXPECT_THAT(wire.cells(0, 1, 4, 1), testing::ElementsAre(3, 2, 1, 3));
}

TEST(World, StartsFromASymmetricSoup) {
    const std::vector<std::uint8_t> cells = World{{.size = "16x16", .symmetry = "C2_4"}}.cells(0, 0, 16, 16);
    EXPECT_THAT(cells, testing::Contains(1));
    EXPECT_TRUE(std::equal(cells.begin(), cells.end(), cells.rbegin()));
}

TEST(World, SettlesAndCountsItsObjects) {
    World world{{.file = "builtin:r-pentomino", .engine = "cpu", .edges = "open"}};
    EXPECT_EQ(world.census().unsettled_cells, 5);
    EXPECT_EQ(world.step_until_stable(1000), std::nullopt);
    EXPECT_EQ(world.generation(), 0);
    EXPECT_EQ(world.step_until_stable(), 4);
    EXPECT_EQ(world.generation(), 1103);
    const ObjectCensus census = world.census();
    EXPECT_EQ(census.unsettled_cells, 0);
    ASSERT_EQ(census.objects.size(), 7);
    EXPECT_THAT(census.objects[0], testing::FieldsAre("xs4_33", "block", 8));
    EXPECT_THAT(census.objects[1], testing::FieldsAre("xq4_153", "glider", 6));
}

TEST(World, IdentifiesItsPattern) {
    const PatternIdentity glider = World{{.file = "xq4_153", .size = "64"}}.identify();
    EXPECT_EQ(glider.kind, "spaceship");
    EXPECT_EQ(glider.period, 4);
    EXPECT_EQ(std::abs(glider.dx * glider.dy), 1);
    EXPECT_EQ(glider.name, "glider");
    EXPECT_EQ(glider.lifespan, std::nullopt);

    const PatternIdentity diehard = World{{.file = "builtin:diehard", .size = "64"}}.identify();
    EXPECT_EQ(diehard.kind, "dies");
    EXPECT_EQ(diehard.lifespan, 130);
    EXPECT_THAT(error_of([] { return World{{.size = "5000x8"}}.identify(); }), HasSubstr("4096 a side"));
}

} // namespace
} // namespace lifebreak
