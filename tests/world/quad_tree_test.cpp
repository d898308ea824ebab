#include "testing/samples.hpp"
#include "world/quad_tree.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

constexpr Rect tested_area{-200, -200, 400, 400};

/// The same random cells as a tree and as a plain grid of the tested area.
struct TreeAndGrid {
    explicit TreeAndGrid(Dice& dice) : tree{2, {dice.between(-40, 40), dice.between(-40, 40)}} {
        for (int patch = 0; patch < 4; ++patch) {
            const Rect region = random_rect(dice);
            const Grid cells = random_cells(region.size(), 4, dice);
            const auto blend = patch == 0 ? Blend::replace : static_cast<Blend>(dice.between(0, 2));
            tree.write(region.corner(), cells, blend);
            blend_into(grid, region.corner() - tested_area.corner(), cells, blend);
        }
    }

    static Rect random_rect(Dice& dice) {
        return {dice.between(-150, 50), dice.between(-150, 50), dice.between(1, 100), dice.between(1, 100)};
    }

    QuadTree tree;
    Grid grid{tested_area.size(), 2};
};

TEST(QuadTree, HoldsAndCountsWhatWasWritten) {
    Dice dice{1};
    for (int round = 0; round < 20; ++round) {
        const TreeAndGrid both{dice};
        EXPECT_EQ(both.tree.read(tested_area), both.grid);
        const Rect part = TreeAndGrid::random_rect(dice);
        EXPECT_EQ(both.tree.read(part), cropped(both.grid, part.moved(-tested_area.corner())));
        EXPECT_EQ(both.tree.headcount().population, census_of(both.grid).population);
        EXPECT_EQ(both.tree.headcount().bounds, census_of(both.grid).bounds.moved(tested_area.corner()));
    }
}

TEST(QuadTree, KeepsItsCellsAboutAnotherCentreAndThroughTiles) {
    Dice dice{2};
    for (int round = 0; round < 20; ++round) {
        const TreeAndGrid both{dice};
        const Point centre{dice.between(-5000, 5000), dice.between(-20, 20)};
        const QuadTree moved = both.tree.recentred(centre);
        EXPECT_EQ(moved.centre(), centre);
        EXPECT_EQ(moved.read(tested_area), both.grid);

        TreeBuilder builder{2, {}};
        both.tree.for_each_tile(32 << round % 2, [&](Point corner, const Grid& tile) { builder.add(corner, tile); });
        EXPECT_EQ(std::move(builder).finish().read(tested_area), both.grid);
    }
}

TEST(QuadTree, ClearsEitherSideOfARectangle) {
    Dice dice{3};
    for (int round = 0; round < 20; ++round) {
        TreeAndGrid both{dice};
        const Rect region = TreeAndGrid::random_rect(dice);
        QuadTree inside = both.tree;
        inside.keep_only(region);
        EXPECT_EQ(inside.read(region), both.tree.read(region));
        EXPECT_TRUE(region.contains(inside.headcount().bounds));
        both.tree.clear(region);
        blend_into(both.grid, region.corner() - tested_area.corner(), Grid{region.size()});
        EXPECT_EQ(both.tree.read(tested_area), both.grid);
    }
}

TEST(QuadTree, ACopyLosesTheStatesThatItLacks) {
    QuadTree tree{2};
    tree.write({}, cells_from("o23"));
    EXPECT_EQ(tree.copied(2, 3).read({0, 0, 3, 1}), cells_from("o2."));
    EXPECT_EQ(tree.copied(1).read({0, 0, 3, 1}), cells_from("o.."));
    EXPECT_EQ(tree.copied(5).read({0, 0, 3, 1}), cells_from("o23"));
}

TEST(QuadTree, AnOverviewMarksTheSquaresThatHoldCells) {
    QuadTree tree;
    tree.write({-1, 70}, cells_from("o"));
    tree.write({100, -128}, cells_from("o"));
    for (const int shift : {0, 2, 4, 6}) {
        const Grid overview = tree.overview({-128, -128, 256, 256}, shift);
        EXPECT_EQ(census_of(overview).population, 2U);
        EXPECT_EQ(overview.at({127 >> shift, 198 >> shift}), 1);
        EXPECT_EQ(overview.at({228 >> shift, 0}), 1);
    }
}

TEST(QuadTree, AnOverviewHasTheLowestStateOfEachSquare) {
    QuadTree tree{3};
    tree.write({0, 0}, cells_from("65/.3"));
    tree.write({-2, 64}, cells_from("7./.6"));
    for (const int shift : {1, 3, 4, 6}) {
        const Grid overview = tree.overview({-128, -128, 256, 256}, shift);
        EXPECT_EQ(overview.at({128 >> shift, 128 >> shift}), 3) << shift;
        EXPECT_EQ(overview.at({126 >> shift, 192 >> shift}), 6) << shift;
    }
}

TEST(QuadTree, CountsAPopulationPast64Bits) {
    QuadTree tree;
    std::array<LeafRow, leaf_side> full{};
    full.fill(0xffff);
    NodeId node = tree.nodes().leaf(full);
    for (int level = leaf_level + 1; level <= 40; ++level) {
        node = tree.nodes().branch(level, {node, node, node, node});
    }
    tree.set_root(node, 40);
    EXPECT_EQ(describe_population(tree.headcount()), "about 1.21e24");
    tree.keep_only({-3, 5, 1'000'000'000, 3'000'000'000});
    EXPECT_EQ(describe_population(tree.headcount()), "3,000,000,000,000,000,000");
}

} // namespace
} // namespace lifebreak
