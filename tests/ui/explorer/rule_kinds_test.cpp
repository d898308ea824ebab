#include "rules/notation.hpp"
#include "testing/samples.hpp"
#include "testing/window/explorer.hpp"

#include <fstream>

namespace lifebreak {
namespace {

std::string drifting_rule(std::string_view transition, std::string_view colour) {
    return "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n" + std::string{transition} +
           "\n@COLORS\n0 40 0 0\n1 " + std::string{colour} + "\n2 0 0 250\n@NAMES\n2 deep water\n";
}

TEST(RuleFiles, ASavedFileReloadsIntoTheRunningWorldAndAFaultIsShownByLine) {
    const ScratchFolder folder;
    const std::string rule = folder.write("Drift.rule", drifting_rule("2,1,1,1,1,0", "0 200 0"));
    TestWindow window{{folder.write("drop.rle", "x=1,y=1,rule=Drift:T20,20\nA!")}};
    window.wait_for("rule file", rule);
    const Point middle = middle_of(window.control("View"));
    const Report view = window.report();
    const auto wait_for_colour = [&](std::uint32_t colour) {
        window.wait_until("the cell's colour", [&](const Report&) {
            return window.screen().at(middle + Point{2, 2}) == colour;
        });
    };
    wait_for_colour(0x00c800);
    EXPECT_EQ(window.screen().at(pixel_of(view, {3, 3}) - Point{2, 2}), 0x280000);

    std::ofstream{rule} << drifting_rule("2,1,1,1,1", "0 200 0");
    const Report refused = window.wait_for_part("rule file error", "Drift.rule, line 6");
    EXPECT_EQ(refused["running"], "yes");

    std::ofstream{rule} << drifting_rule("1,0,0,0,0,2", "250 250 0");
    wait_for_colour(0x0000fa);
    EXPECT_EQ(window.report()["rule file error"], "");
    window.press({"ctrl+z"});
    wait_for_colour(0x00c800);
    window.move_to(middle_of(window.control("State 2")));
    window.wait_for_part("tooltip", "State 2");
}

TEST(RuleFiles, ABuiltInOneIsCopiedToBeEditedAndADroppedOneBecomesTheRule) {
    TestWindow window{{"--paused", "--size", "40", "--rule", "WireWorld"}};
    window.press({"u", "r", "n"});
    window.click("Make a copy to edit");
    const std::string copy = window.wait_for_part("rule file", "WireWorld.rule")["rule file"];
    std::ofstream{copy, std::ios::app} << "3 copper\n";
    window.wait_for_part("notice", "Reloaded WireWorld.rule");

    window.click("Atlas");
    window.wait_for_part("no tiles", "rule file");
    const ScratchFolder folder;
    const std::string dropped = folder.write("any name.rule", drifting_rule("", "1 2 3"));
    window.drop_file(dropped);
    EXPECT_EQ(window.wait_for("rule file", dropped)["rule"], "Drift");
}

TEST(History, IsSwitchedOnDrawnWithAndSwitchedOffWithoutLosingALiveCell) {
    TestWindow window{{"--paused", "--soup", "0", "--size", "40"}};
    const Report view = at_rest(window);
    window.click("History");
    window.wait_for("rule", "LifeHistory");
    for (const int state : {1, 3, 5, 6}) {
        window.press({std::to_string(state)});
        window.click(pixel_of(view, {state == 6 ? 8 : state / 2, 0}));
    }
    window.press({"space"});
    window.move_to(pixel_of(view, {-5, -5}));
    at_rest(window);
    const Screen screen = window.screen();
    for (const auto& [cell, state] : {std::pair{Point{0, 0}, 2}, {{1, 0}, 3}, {{2, 0}, 4}, {{1, 1}, 1}, {{8, 0}, 6}}) {
        const StateColour colour = *parse_rule("LifeHistory").palette()[state].colour;
        EXPECT_EQ(screen.at(pixel_of(view, cell)), colour[0] << 16 | colour[1] << 8 | colour[2]) << state;
    }
    window.click("Count 6");
    window.wait_for("rule", "B3/S236History");
    window.click("History");
    const Report plain = at_rest(window);
    EXPECT_EQ(plain["rule"], "B3/S236");
    EXPECT_EQ(plain["population"], "3");
}

TEST(RuleEditing, ReachesCustomWeightedHexagonalAndWolframRules) {
    TestWindow window{{"--paused", "--size", "64"}};
    const auto choose_shape = [&](const std::string& shape) {
        window.click("Shape");
        window.wait_until("the list", [](const Report& report) { return report.control("Cross").has_value(); });
        window.move_to(middle_of(window.control("Cross")));
        window.turn_wheel(shape == "Hexagon" ? 10 : -10);
        window.click(shape);
    };
    window.click("Neighbour -1 -1");
    window.wait_for("rule", "R1,C2,S2-3,B3,N@7f");
    choose_shape("Weighted");
    window.click("Neighbour 1 0");
    window.click("Neighbour 0 0", MouseButton::right);
    window.wait_for("rule", "R1,C2,S2-3,B3,NW011192111");

    choose_shape("Row above (Wolfram)");
    window.wait_for("rule", "W30");
    window.click("Under 110");
    window.wait_for("rule", "W94");

    choose_shape("Hexagon");
    window.wait_for("rule", "B2/S2H");
    window.click("Arrangements");
    window.click("B3p");
    EXPECT_EQ(window.wait_for("rule", "B23p/S2H")["lattice"], "hexagons");
    window.click("Atlas");
    window.wait_for_part("tile +B3m", "H ");
}

} // namespace
} // namespace lifebreak
