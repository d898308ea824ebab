#include "helpers.hpp"
#include "support/text.hpp"

// Patterns as people draw, post and quote them.
namespace lifebreak {
namespace {

void expect_gliders(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        EXPECT_EQ(refusal_of(text), "no error") << text;
        EXPECT_EQ(parse_pattern(text, "f").cells, cells_from(".o./..o/ooo")) << text;
    }
}

TEST(EverydayFiles, APictureMayBeDrawnWithOtherMarks) {
    expect_gliders({".#.\n..#\n###\n", "#C A note\n.#\n..#\n###", ".X.\n..X\nXXX", ".x\n..x\nxxx",
                    "#####\n.O\n..O\nOOO\n#####\n", " O\n  O\nOOO\n", "     *\n      *\n    ***",
                    "\u00a0O\n\u00a0\u00a0O\nOOO", " #\n  #\n###", "\xef\xbb\xbf O\r\n  O\r\nOOO"});
    EXPECT_EQ(parse_pattern("##\n##\n", "f").cells, cells_from("oo/oo"));
    EXPECT_EQ(parse_pattern("#.#\n.#.\n", "f").cells, cells_from("o.o/.o."));
    EXPECT_EQ(parse_pattern("O O\n O\n", "f").cells, cells_from("o.o/.o."));
}

TEST(EverydayFiles, AnAmbiguousPictureIsRefused) {
    EXPECT_THAT(refusal_of("\tO\n  O\nOOO\n"), HasSubstr("line 2: uneven indentation with tabs is ambiguous"));
    EXPECT_THAT(refusal_of(".O.\n#..\nOOO\n"), HasSubstr("line 2: expected . for a dead cell"));
    EXPECT_THAT(refusal_of(". O .\n. . O\n"), HasSubstr("line 1: expected . for a dead cell"));
}

TEST(EverydayFiles, DavidBellsFormatHasCountsAndCommands) {
    expect_gliders({"! note\n5k10h@!\n.O\n..O\nOOO\n", "! note\n.O\n2.O\n3O\n", "! note\n21.O\n22.O\n20.3O\n"});
    EXPECT_THAT(refusal_of("! note\n.O\n2.O12\n"), HasSubstr("line 3: the row is cut off"));
    EXPECT_THAT(refusal_of("! note\n.O\n9999999999.O\n"), HasSubstr("too large"));
}

TEST(EverydayFiles, RleMayHaveOtherFieldsAndLetters) {
    expect_gliders({"x = 3, y = 3, h = -1, v = 7\nbo$2bo$3o!", "x = 3, y = 3\nbz$2bw$xyz!"});
    for (const char* header :
         {"x = 1, y = 1, h = -1, rule = R2,C2,S2,4,B3", "x=1,y=1,rule=R2,C2,S2,4,B3,color=red,v=2"}) {
        EXPECT_EQ(parse_pattern(std::string{header} + "\no!", "f").rule, "R2,C2,S2,4,B3");
    }
    EXPECT_THAT(refusal_of("x = 1, y = 1, rulle = B2/S\no!"), HasSubstr("expected \"rule =\""));
}

TEST(EverydayFiles, APatternIsFoundInAPost) {
    expect_gliders(
        {"Found 2 of these:\n[CODE]x = 3, y = 3\nbo$2bo$3o![/code] Nice?", "[code=rle]x = 3, y = 3\nbo$2bo$3o[/code]",
         "# Title\n\nSome words.\n\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\nMore words.",
         "```sh\nlifebreak run\n```\nthen\n```\nx = 3, y = 3\nbo$2bo$3o!\n```", "~~~\n.O.\n..O\nOOO\n~~~\n",
         "Look:\n```\n O\n  O\nOOO\n```\n", "[code]bo$2bo$3o![/code]", "Code: Select allx = 3, y = 3\nbo$2bo$3o!",
         "Hello,\n\nx = 3, y = 3\nbo$2bo$3o!\n\nRegards", "> x = 3, y = 3\n> bo$2bo$\n> 3o!\nThanks"});
    const Pattern posted = parse_pattern("See\n[code]#CXRLE Gen=7\nx = 1, y = 1, rule = B2/S\no![/code]", "f");
    EXPECT_EQ(posted.generation, 7);
    EXPECT_EQ(posted.rule, "B2/S");
}

TEST(EverydayFiles, AMistakeInAPostKeepsItsLine) {
    EXPECT_THAT(refusal_of("Words\n\n```\nx = 3, y = 3\nbo$2b?\n```"), HasSubstr("f, line 5: expected a count"));
    EXPECT_THAT(refusal_of("-- A script\nx = 3, y = 3\no!"), HasSubstr("it is a script"));
}

TEST(EverydayFiles, AHeadersNameIsTheCommunitys) {
    const OpenedWorld from_header = open_text("x = 1, y = 1, rule = Fredkin\no!");
    EXPECT_EQ(to_string(from_header.simulation.rule()), "B1357/S02468");
    EXPECT_THAT(from_header.warnings, IsEmpty());
    const OpenedWorld from_option = open_text("o!", {.rule = "Fredkin:T8"});
    EXPECT_EQ(to_string(from_option.simulation.rule()), "B13/S13V");
    EXPECT_THAT(from_option.warnings, ElementsAre(HasSubstr("now called Parity")));
    const OpenedWorld preset = open_on_reference({"builtin:fredkin"});
    EXPECT_EQ(to_string(preset.simulation.rule()), "B13/S13V");
    EXPECT_THAT(preset.warnings, IsEmpty());
}

TEST(EverydayFiles, B0OnATorusSaysHowGollyDiffers) {
    const OpenedWorld torus = open_text("x = 1, y = 1, rule = B026/S1:T8,8\no!");
    EXPECT_THAT(torus.warnings, ElementsAre(HasSubstr("inverting the cells on odd generations")));
    EXPECT_THAT(open_text(saved_as(torus.simulation, "a.world")).warnings, IsEmpty());
    EXPECT_THAT(open_text("x = 1, y = 1, rule = B026/S1\no!").warnings, IsEmpty());
}

} // namespace
} // namespace lifebreak
