#include "helpers.hpp"
#include "patterns/placement.hpp"

namespace lifebreak {
namespace {

constexpr std::string_view glider_on_torus = "x = 3, y = 3, rule = B36/S23:T30,20\nbo$2bo$3o!";

Rect box_of(const OpenedWorld& opened) {
    return opened.simulation.census().bounds;
}

Placement placed_freely(Rect box, std::optional<Point> position = {}) {
    return place_pattern({.box = box, .position = position}, {}, {}, default_world_size);
}

TEST(OpenWorld, WithNothingAskedItIsAHalfFullSoupOfLife) {
    const Simulation world = open_on_reference({.size = Size{64, 64}, .seed = 5}).simulation;
    Simulation expected{make_reference_engine, {64, 64}, {}};
    expected.fill({0, 0, 64, 64}, {0.5, 5});
    EXPECT_EQ(world.census(), expected.census());
    EXPECT_EQ(world.rule(), Rule{});
}

TEST(OpenWorld, TheSizeIsTheOptionsThenTheRulesThenTheFiles) {
    const auto size_with = [](const WorldRequest& request) {
        return open_text(glider_on_torus, request).simulation.size();
    };
    EXPECT_EQ(size_with({}), (Size{30, 20}));
    EXPECT_EQ(size_with({.rule = "Seeds"}), (Size{30, 20}));
    EXPECT_EQ(size_with({.rule = "Seeds:T12"}), (Size{12, 12}));
    EXPECT_EQ(size_with({.rule = "Seeds:T0,12"}), (Size{4096, 12}));
    EXPECT_EQ(size_with({.rule = "Seeds:T12", .size = Size{9, 8}}), (Size{9, 8}));
}

TEST(OpenWorld, TheDefaultSizeGrowsToHoldThePatternWithAMargin) {
    EXPECT_EQ(placed_freely({0, 0, 3, 3}).world, default_world_size);
    EXPECT_EQ(placed_freely({0, 0, 5000, 3}).world, (Size{5632, 4096}));

    const Placement near = placed_freely({0, 0, 3, 3}, Point{0, -3000});
    EXPECT_EQ(near.world, (Size{4096, 6656}));
    EXPECT_EQ(near.corner, (Point{2048, 328}));

    const Placement far = placed_freely({0, 0, 3, 3}, Point{1'000'000, 0});
    EXPECT_EQ(far.world, default_world_size);
    EXPECT_TRUE(far.moved);
}

TEST(OpenWorld, APatternWithoutAPositionIsCentredWhateverItsHeaderSays) {
    for (const char* text :
         {"bo$2bo$3o!", "x = 20, y = 9\nbo$2bo$3o!", "x = 1, y = 1\n2$3bo$4bo$2b3o!", ".O\n..O\nOOO"}) {
        EXPECT_EQ(box_of(open_text(text, {.size = Size{30, 21}})), (Rect{14, 9, 3, 3})) << text;
    }
}

TEST(OpenWorld, DeadBordersCountOnTheFilesTorusOrWhenTheyAreTheWholeWorld) {
    EXPECT_EQ(box_of(open_text("x = 8, y = 6, rule = B3/S23:T10,10\no!")), (Rect{1, 2, 1, 1}));
    EXPECT_EQ(box_of(open_text("....\n....\n...O\n", {.size = Size{4, 3}})), (Rect{3, 2, 1, 1}));
}

TEST(OpenWorld, APositionPastTheEdgeWrapsOnTheFilesTorusAndIsCentredOnAnother) {
    const std::string text = "#CXRLE Pos=4,0\nx = 3, y = 1, rule = B3/S23:T10,3\n3o!";
    const OpenedWorld own = open_text(text);
    EXPECT_EQ(own.simulation.read({0, 1, 10, 1}), cells_from("oo.......o"));
    EXPECT_THAT(own.warnings, IsEmpty());

    const OpenedWorld other = open_text(text, {.size = Size{5, 3}});
    EXPECT_EQ(box_of(other), (Rect{1, 1, 3, 1}));
    EXPECT_THAT(other.warnings, ElementsAre(HasSubstr("centred")));
}

TEST(OpenWorld, NothingIsClipped) {
    EXPECT_EQ(open_text(glider_on_torus, {.size = Size{3, 3}}).simulation.census().population, 5);
    EXPECT_THAT(error_of([] {
                    return open_text(glider_on_torus, {.size = Size{2, 9}});
                }),
                HasSubstr("the pattern is 3x3 and does not fit a 2x9 world"));
}

TEST(OpenWorld, AnotherSurfaceOpensOnATorusWithAWarning) {
    const OpenedWorld opened = open_text("x = 1, y = 1, rule = B3/S23:K40*,20\no!");
    EXPECT_EQ(opened.simulation.size(), (Size{40, 20}));
    EXPECT_THAT(opened.warnings, ElementsAre(HasSubstr("Klein bottle")));
}

TEST(OpenWorld, ARuleTableIsRefusedUnlessTheRuleIsReplaced) {
    const std::string text = "#C wires\nx = 5, y = 1, rule = WireWorld:T9,9\nABCDA!";
    EXPECT_THAT(error_of([&] { return open_text(text); }), HasSubstr("line 2: bad rule \"WireWorld"));

    const OpenedWorld opened = open_text(text, {.rule = "Brian's Brain"});
    EXPECT_EQ(opened.simulation.size(), (Size{9, 9}));
    EXPECT_EQ(live_box(opened.simulation), cells_from("o2..o"));
    EXPECT_THAT(opened.warnings, ElementsAre(HasSubstr("no state above 2, so 2 cells are now dead")));
}

TEST(OpenWorld, ASoupSurroundsAFileAndLeavesItAClearing) {
    const Simulation world = open_text(glider_on_torus, {.size = Size{100, 100}, .soup = 1.0}).simulation;
    EXPECT_EQ(world.read({49, 49, 3, 3}), cells_from(".o./..o/ooo"));
    EXPECT_EQ(world.census().population, 100 * 100 - 35 * 35 + 5);
}

TEST(OpenWorld, AFileThatCannotBeReadIsNamed) {
    const ScratchFolder folder;
    const auto error_for = [](const std::string& file) { return error_of([&] { return open_on_reference({file}); }); };
    EXPECT_THAT(error_for(folder / "absent.rle"), HasSubstr("absent.rle: No such file"));
    EXPECT_THAT(error_for(folder.path()), HasSubstr("Is a directory"));
    EXPECT_THAT(error_for("builtin:glidr"), testing::AllOf(HasSubstr("\"glidr\""), HasSubstr("glider")));
}

} // namespace
} // namespace lifebreak
