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

TEST(World, RefusesCellsThatItCannotHold) {
    World world{{.size = "8x8"}};
    EXPECT_THAT(error_of([&] { return world.cells(0, 0, 9, 1); }), HasSubstr("9x1 does not fit a world of 8x8"));
    EXPECT_THAT(error_of([&] { world.set_cells(0, 0, 2, {1, 1, 1}); }), HasSubstr("not whole rows"));
    EXPECT_THAT(error_of([&] { world.set_cells(0, 0, 1, {2}); }), HasSubstr("no state 2"));
}

} // namespace
} // namespace lifebreak
