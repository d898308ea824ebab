#include "helpers.hpp"
#include "patterns/placement.hpp"

namespace lifebreak {
namespace {

constexpr std::string_view glider_on_torus = "x = 3, y = 3, rule = B36/S23:T30,20\nbo$2bo$3o!";

Rect box_of(const OpenedWorld& opened) {
    return opened.simulation.census().bounds;
}

Placement placed_freely(Rect box, std::optional<Point> position = {}) {
    return place_pattern({.box = box, .position = position}, {.edges = Edges::torus()}, {}, default_world_size);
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
    EXPECT_EQ(placed_freely({0, 0, 3, 3}).space.size(), default_world_size);
    EXPECT_EQ(placed_freely({0, 0, 5000, 3}).space.size(), (Size{5632, 4096}));

    const Placement near = placed_freely({0, 0, 3, 3}, Point{0, -3000});
    EXPECT_EQ(near.space.size(), (Size{4096, 6656}));
    EXPECT_EQ(near.corner, (Point{2048, 328}));

    const Placement far = placed_freely({0, 0, 3, 3}, Point{1'000'000, 0});
    EXPECT_EQ(far.space.size(), default_world_size);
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

TEST(OpenWorld, TheEdgesAreTheOptionsThenTheRulesThenTheFilesThenOpen) {
    const auto surface_of = [](std::string_view text, const WorldRequest& request) {
        const OpenedWorld opened = open_text(text, request);
        EXPECT_THAT(opened.warnings, IsEmpty());
        return to_string(opened.simulation.space().topology());
    };
    const std::string_view klein = "x = 1, y = 1, rule = B3/S23:K40*,20\no!";
    EXPECT_EQ(surface_of(klein, {}), ":K40*,20");
    EXPECT_EQ(surface_of(klein, {.rule = "Seeds"}), ":K40*,20");
    EXPECT_EQ(surface_of(klein, {.rule = "Seeds:T0,12"}), ":T0,12");
    EXPECT_EQ(surface_of(klein, {.rule = "Seeds:S9", .edges = Edges::dead()}), ":P9,9");
    EXPECT_EQ(surface_of(klein, {.edges = Edges::open()}), "");
    EXPECT_EQ(surface_of("o!", {}), "");
    EXPECT_EQ(surface_of("o!", {.rule = "B03/S23"}), "");
    EXPECT_EQ(surface_of("o!", {.size = Size{9, 8}}), ":T9,8");
    EXPECT_EQ(surface_of("o!", {.size = Size{9, 8}, .edges = Edges::dead()}), ":P9,8");
    EXPECT_EQ(surface_of("o!", {.soup = 0.1, .default_size = {64, 64}}), ":T64,64");
    EXPECT_EQ(surface_of("o!", {.rule = "23/03/3", .default_size = {64, 64}}), ":T64,64");
    EXPECT_EQ(surface_of("o!", {.default_size = {64, 64}, .supported_edges = {Edges::torus()}}), ":T64,64");
}

TEST(OpenWorld, ASurfaceThatCannotBeHadGivesWayToATorusWithAWarning) {
    for (const WorldRequest& request : {WorldRequest{.size = Size{40, 20}}, WorldRequest{.rule = "23/03/3"},
                                        WorldRequest{.supported_edges = {Edges::torus()}}}) {
        const OpenedWorld opened = open_text("x = 1, y = 1, rule = B3/S23:K40*,20\no!", request);
        EXPECT_EQ(opened.simulation.space(), (Space{40, 20}));
        EXPECT_THAT(opened.warnings, ElementsAre(HasSubstr("Klein bottle")));
    }
    EXPECT_THAT(error_of([] { return open_text("o!", {.rule = "23/03/3", .edges = Edges::open()}); }),
                HasSubstr("needs a torus"));
}

TEST(OpenWorld, OnThePlaneAPatternHasTheHashThatItHasOnTheDefaultTorus) {
    for (const char* text : {"bo$2bo$3o!", "#CXRLE Pos=-70,33\nbo$2bo$3o!", "#CXRLE Pos=1000000,-7\n3o!", "o300bo!",
                             "[M2]\n$$..*$...*$.***$\n4 0 0 0 1\n5 2 0 0 0\n"}) {
        const Simulation plane = open_text(text, {.default_size = {128, 128}}).simulation;
        const Simulation torus = open_text(text, {.default_size = {128, 128}, .edges = Edges::torus()}).simulation;
        EXPECT_EQ(plane.size(), torus.size()) << text;
        EXPECT_EQ(plane.census(), torus.census()) << text;
    }
}

TEST(OpenWorld, OnThePlaneAFarPatternKeepsItsPosition) {
    const OpenedWorld opened = open_text("#CXRLE Pos=-1000000000000000000,999999999999999998\nbo$2bo$3o!");
    EXPECT_THAT(opened.warnings, IsEmpty());
    EXPECT_EQ(box_of(opened), (Rect{2047, 2047, 3, 3}));
    EXPECT_EQ(box_of(opened).corner() - opened.simulation.space().origin(),
              (Point{-max_coordinate, max_coordinate - 2}));
}

TEST(OpenWorld, AnUnknownRuleIsRefusedUnlessTheRuleIsReplaced) {
    const std::string text = "#C wires\nx = 5, y = 1, rule = Wiring:T9,9\nABCDA!";
    EXPECT_THAT(error_of([&] { return open_text(text); }), HasSubstr("line 2: bad rule \"Wiring"));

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

TEST(OpenWorld, CellsInStatesThatTheRuleLacksAreCountedOnThePlaneToo) {
    const OpenedWorld opened = open_text("x = 5, y = 1, rule = /2/3\nABCDA!");
    EXPECT_EQ(live_box(opened.simulation), cells_from("o2..o"));
    EXPECT_THAT(opened.warnings, ElementsAre(HasSubstr("no state above 2, so 2 cells are now dead")));
}

TEST(OpenWorld, AFileThatCannotBeReadIsNamed) {
    const ScratchFolder folder;
    const auto error_for = [](const std::string& file) { return error_of([&] { return open_on_reference({file}); }); };
    EXPECT_THAT(error_for(folder / "absent.rle"), HasSubstr("absent.rle: No such file"));
    EXPECT_THAT(error_for(folder.path().string()), HasSubstr("Is a directory"));
    EXPECT_THAT(error_for("builtin:glidr"), testing::AllOf(HasSubstr("\"glidr\""), HasSubstr("glider")));
}

} // namespace
} // namespace lifebreak
