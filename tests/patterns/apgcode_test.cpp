#include "helpers.hpp"
#include "patterns/apgcode.hpp"

namespace lifebreak {
namespace {

std::string code_of_builtin(const std::string& name, int period, bool moves, int first_generation) {
    Simulation world = open_on_reference({.file = "builtin:" + name, .size = Size{64, 64}}).simulation;
    world.step(first_generation);
    std::vector<Grid> phases;
    for (; period > 0; --period, world.step(1)) {
        phases.push_back(live_box(world));
    }
    return apgcode_of(phases, moves).value();
}

TEST(Apgcodes, KnownObjectsGetCatagoluesCodesFromAnyPhase) {
    for (int start = 0; start < 3; ++start) {
        EXPECT_EQ(code_of_builtin("block", 1, false, start), "xs4_33");
        EXPECT_EQ(code_of_builtin("beehive", 1, false, start), "xs6_696");
        EXPECT_EQ(code_of_builtin("eater", 1, false, start), "xs7_178c");
        EXPECT_EQ(code_of_builtin("blinker", 2, false, start), "xp2_7");
        EXPECT_EQ(code_of_builtin("beacon", 2, false, start), "xp2_318c");
        EXPECT_EQ(code_of_builtin("pulsar", 3, false, start), "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
        EXPECT_EQ(code_of_builtin("pentadecathlon", 15, false, start), "xp15_4r4z4r4");
        EXPECT_EQ(code_of_builtin("glider", 4, true, start), "xq4_153");
        EXPECT_EQ(code_of_builtin("hwss", 4, true, start), "xq4_27deee6");
    }
}

TEST(Apgcodes, ThereIsNoneForDyingCells) {
    EXPECT_EQ(apgcode_of(std::array{cells_from("o2")}, false), std::nullopt);
}

TEST(Apgcodes, EveryLengthOfGapIsReadAsItIsWritten) {
    for (int gap = 0; gap < 130; ++gap) {
        Grid cells{{gap + 2, gap + 2}};
        for (const Point cell : {Point{0, 0}, Point{gap + 1, 0}, Point{gap + 1, gap + 1}}) {
            cells.set(cell, 1);
        }
        EXPECT_EQ(parse_pattern("xp2_" + wechsler_text(cells), "f").cells, cells) << gap;
    }
    EXPECT_EQ(wechsler_text(cells_from("o.o..o...o....o" + std::string(41, '.') + "o")), "101w1x1y01yzw1");
}

TEST(Apgcodes, AreReadWhereverAPatternIs) {
    const Grid glider = cells_from("ooo/..o/.o.");
    for (const char* text :
         {"xq4_153", "XQ4_153", "xq4_153/b3s23", "https://catagolue.hatsya.com/object/xq4_153/b3s23"}) {
        EXPECT_EQ(parse_pattern(std::string{text} + "\r\n", "the clipboard").cells, glider) << text;
        EXPECT_EQ(live_box(open_on_reference({text}).simulation), glider) << text;
    }
    EXPECT_EQ(open_on_reference({"xq4_153/b36s23"}).simulation.rule(), parse_rule("HighLife"));
}

TEST(Apgcodes, ABadOneGivesItsCause) {
    EXPECT_THAT(refusal_of("xs6_69"), HasSubstr("promises 6 cells and has 4"));
    EXPECT_THAT(refusal_of("xp2_7y"), HasSubstr("cut off"));
    EXPECT_THAT(refusal_of("xp2_7?"), HasSubstr("expected a digit or a letter"));
    EXPECT_THAT(refusal_of("yl144_1_16_afb5f3db909e60548f086e22ee3353ac"), HasSubstr("xs, xp or xq"));
    EXPECT_THAT(refusal_of("xq1_3_03"), HasSubstr("layers"));
    EXPECT_THAT(refusal_of("xp2_7\nxs4_33"), HasSubstr("line 2: expected nothing after"));
}

} // namespace
} // namespace lifebreak
