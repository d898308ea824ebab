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

} // namespace
} // namespace lifebreak
