#include "helpers.hpp"
#include "patterns/pattern_file.hpp"
#include "support/text.hpp"
#include "testing/system.hpp"

namespace lifebreak {
namespace {

constexpr std::array gliders{
    "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
    "!Name: Glider\n.O.\n..O\nOOO\n",
    "#Life 1.05\n#D Glider\n#N\n#P -1 -1\n.*\n..*\n***\n",
    "#Life 1.06\n1 1\n0 -1\n1 0\n-1 1\n0 1\n",
    "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D Glider\n#L .A$..A\n#L $3A\n",
    "[M2] (golly 3.3)\n#R B3/S23\n$$..*$...*$.***$\n4 0 0 0 1\n",
};

Grid cells_of(std::string_view text) {
    return parse_pattern(text, "f").cells;
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string result;
    for (const char c : text) {
        result += c == '\n' ? std::string{end} : std::string{c};
    }
    return result;
}

TEST(Reading, EveryFormatGivesTheSameCellsHoweverItWasSaved) {
    for (const std::string clean : gliders) {
        const std::size_t half = clean.size() / 2;
        for (const std::string& text :
             {clean, with_line_ends(clean, "\r\n"), with_line_ends(clean, "\r"), "\xef\xbb\xbf" + clean,
              "\n\n  " + with_line_ends(clean, " \t\n    ") + "\n\n", with_line_ends(clean, "\xc2\xa0\n\xc2\xa0 "),
              std::string{trimmed(clean)}, clean + '\x1a', std::string{"#C \xff\xfe\0\x1b\n", 8} + clean,
              gzipped(clean), gzipped(clean.substr(0, half)) + gzipped(clean.substr(half))}) {
            EXPECT_EQ(cells_of(text), cells_from(".o./..o/ooo")) << printable(text);
        }
    }
}

TEST(Reading, Utf16IsReadInEitherByteOrder) {
    const std::u16string_view text = u"\ufeff#N Gr\u00fc\u00dfe \U0001f600\r\nbo$2bo$3o!\r\n";
    for (const int first_shift : {0, 8}) {
        std::string bytes;
        for (const char16_t half : text) {
            bytes += {static_cast<char>(half >> first_shift), static_cast<char>(half >> (8 - first_shift))};
        }
        const Simulation world = open_text(bytes, {.size = Size{8, 8}}).simulation;
        EXPECT_EQ(live_box(world), cells_from(".o./..o/ooo"));
        EXPECT_THAT(world.comments(), ElementsAre("#N Gr\u00fc\u00dfe \U0001f600"));
        EXPECT_THAT(error_of([&] { return open_text(bytes + 'x'); }), HasSubstr("UTF-16 text is damaged"));
    }
}

TEST(Reading, APipeIsReadLikeAFile) {
    for (const std::string& text : {std::string{gliders[0]}, gzipped(gliders[5])}) {
        with_pipe_of(text,
                     [](const std::string& pipe) { EXPECT_EQ(load_pattern(pipe).cells, cells_from(".o./..o/ooo")); });
    }
}

TEST(Reading, RleTakesEveryLibertyThatPeopleDo) {
    for (const char* text :
         {"bo$2bo$3o!", "bo$2bo$3o", "x=3,y=3\nbo$2bo$3o!", "X = 3, Y = 3, RULE = b3/s23\nbo$2bo$3o!",
          "x = 0, y = 0\nbo$2bo$3o!", "x = 900, y = 1\nbob$2bo$3o$$!", "x = 99999999999999999999, y = -1\nbo$2bo$3o!",
          "x = 3 y = 3\nb o $ 2b o\n\n#C between\n$ 3\no!", ".A$2.A$3A!", "bx$2by$3o!", "bo$2bo$3o! Enjoy.\n5o$what?",
          "x\u00a0=\u00a03, y = 3,\n3$4bo$5bo$3b3o!"}) {
        EXPECT_EQ(cells_of(text), cells_from(".o./..o/ooo")) << text;
    }
    EXPECT_EQ(cells_of("x = 1, y = 1\n1\n2o3$o!"), cells_from("oooooooooooo///o"));
    EXPECT_EQ(cells_of("x = 0, y = 0\n!").size(), Size{});
}

TEST(Reading, RleMayHaveGapsAsLongAsThePlane) {
    const PatternFile file = scan_pattern(Source::of_text("o1000000000000000\n000$20000000000b2o!", "f"));
    EXPECT_EQ(file.facts.box, (Rect{0, 0, 20'000'000'002, max_coordinate + 1}));
    EXPECT_EQ(file.tree({}).read({19'999'999'999, max_coordinate, 4, 1}), cells_from(".oo."));
}

TEST(Reading, EveryFormatGivesTheSameCellsAsATree) {
    for (const char* text : gliders) {
        const PatternFile file = scan_pattern(Source::of_text(text, "f"));
        EXPECT_EQ(file.tree({-7, 2}).read(file.facts.box), cells_from(".o./..o/ooo")) << text;
    }
}

TEST(Reading, RleHasStatesUpTo255) {
    const Grid cells = cells_of("x = 6, y = 1, rule = /2/256\nAX2p\nA.yO!");
    std::vector<int> states;
    for (int x = 0; x < cells.size().width; ++x) {
        states.push_back(cells.at({x, 0}));
    }
    EXPECT_THAT(states, ElementsAre(1, 24, 25, 25, 0, 255));
    EXPECT_EQ(cells_of("#MCell 4\n#L 2bA").at({1, 0}), 49);
}

TEST(Reading, RleKeepsWhatItsCommentsSay) {
    const std::string_view text = "#CXRLE Pos=-5, 7 New=1 Gen=3480106827776\n#N Name\n#O Author\n#c  two\n#C\n"
                                  "#plain\n#Cramped\n#r 23/36\nx = 4, y = 3\n$2bo!";
    const PatternFacts facts = scan_pattern(Source::of_text(text, "f")).facts;
    EXPECT_EQ(facts.position, (Point{-5, 7}));
    EXPECT_EQ(facts.generation, 3480106827776);
    EXPECT_EQ(facts.rule, "23/36");
    EXPECT_EQ(facts.frame, (Size{4, 3}));
    EXPECT_EQ(facts.box, (Rect{2, 1, 1, 1}));
    EXPECT_THAT(facts.comments, ElementsAre("#N Name", "#O Author", "#C  two", "#C", "#C plain", "#Cramped"));
}

TEST(Reading, PlaintextHasShortAndEmptyRows) {
    EXPECT_EQ(cells_of("!c\n\n*\r\n\r\n.\r\n..O\n\n"), cells_from("o///..o"));
}

TEST(Reading, Life105PlacesBlocksInAnyOrder) {
    const Pattern pattern = parse_pattern("#Life 1.05\n#R 23/36\n#P 2 1\n**\n#P -1 -2\n*\n.\n.*\n", "f");
    EXPECT_EQ(pattern.cells, cells_from("o//.o/...oo"));
    EXPECT_EQ(pattern.position, (Point{-1, -2}));
    EXPECT_EQ(pattern.rule, "23/36");
    EXPECT_EQ(parse_pattern("#Life 1.05\n#P\n**\n", "f").position, std::nullopt);
}

TEST(Reading, McellBoardsAreBoundedGrids) {
    const auto rule_with = [](const std::string& lines) { return parse_pattern("#MCell 4\n" + lines, "f").rule; };
    EXPECT_EQ(rule_with("#GAME Generations\n#RULE /2/3\n#BOARD 30x20\n#WRAP 1\n"), "/2/3:T30,20");
    EXPECT_EQ(rule_with("#BOARD 30x20\n#WRAP 0\n"), "B3/S23:P30,20");
    EXPECT_EQ(rule_with("#GAME Vote for Life\n#RULE 56789\n"), "MCell's Vote for Life");
}

TEST(Reading, MacrocellsSouthEastQuarterStartsAtZeroOne) {
    const Pattern pattern = parse_pattern("[M2]\n#R /2/3\n#G 7\n1 1 0 0 2\n2 0 1 0 1\n", "f");
    EXPECT_EQ(pattern.cells, cells_from("o./.2/o./.2"));
    EXPECT_EQ(pattern.position, (Point{0, -1}));
    EXPECT_EQ(pattern.generation, 7);
}

TEST(Reading, ASmallPatternInAnEnormousMacrocellRootOpens) {
    std::string text = "[M2]\n**$\n";
    for (int level = 4; level <= 62; ++level) {
        text += std::to_string(level) + " 0 0 0 " + std::to_string(level - 3) + "\n";
    }
    EXPECT_EQ(live_box(open_text(text, {.size = Size{8, 8}}).simulation), cells_from("oo"));
}

TEST(Reading, AMalformedFileGivesItsLineAndCause) {
    const std::initializer_list<std::pair<std::string, const char*>> cases{
        {"", "f: it holds no pattern"},
        {"#C only\n", "f: it holds no pattern"},
        {"\nHello there\n", "f, line 2: expected RLE, plaintext"},
        {"x = 3, y = 3\r\nbo$\r\n2b?o!", "f, line 3: expected a count, a cell such as b or o, $ or ! but found \"?\""},
        {"x = 3, y = 3\rbo$\r2b\x01",
         "f, line 3: expected a count, a cell such as b or o, $ or ! but found the byte 0x01"},
        {"x = three, y = 3\no!", "f, line 1: expected a header"},
        {"x = 3, y = 3, B3/S23\no!", "f, line 1: expected \"rule =\""},
        {"x = 3, y = 3, rule = B3/S23 bo$2bo$3o!", "f, line 1: the cells must start on a new line"},
        {"x = 1, y = 1\nyP!", "f, line 2: yP is state 256"},
        {"#MCell 4\n#L 2c", "f, line 2: \"c\" is no cell"},
        {"x = 1, y = 1\no$12", "f, line 2: the cells are cut off"},
        {"#CXRLE Pos=1\no!", "f, line 1: expected x and y"},
        {"#CXRLE Gen=18446744073709551616\no!", "f, line 1: expected a generation"},
        {".O.\n.#.\n", "f, line 2: expected . for a dead cell"},
        {"#Life 1.05\n#P 1 b\n*", "f, line 2: expected x and y"},
        {"#Life 1.06\n0 0\n1 2 3\n", "f, line 3: expected x and y"},
        {"#MCell 4\n#BOARD wide\n", "f, line 2: bad size"},
        {"#MCell 4\n3A\n", "f, line 2: expected #"},
        {"[M2]\n*********$\n", "f, line 2: a leaf has more than 8"},
        {"[M2]\n*$\n4 1 2 0 0\n", "f, line 3: node 2 is used before"},
        {"[M2]\n*$\n5 1 0 0 0\n", "f, line 3: node 1 has level 3, where 4 is needed"},
        {"[M2]\n*$\n4 1 0\n", "f, line 3: expected a level and four numbers"},
        {"[M2]\n1 256 0 0 0\n", "f, line 2: a cell is in state 256"},
        {"@RULE WireWorld\n", "f, line 1: the rule has neither @TABLE nor @TREE"},
        {"-- A Lua script\n", "script"},
        {"<!DOCTYPE html>\n", "web page"},
        {gzipped("\xff\xfex"), "UTF-16 text inside gzip"},
        {gzipped(gliders[0]).substr(0, 30), "f: the gzip data is cut off"},
        {gzipped(gliders[0]).replace(20, 2, "??"), "f: the gzip data is"},
    };
    for (const auto& [text, message] : cases) {
        EXPECT_THAT(refusal_of(text), HasSubstr(message)) << printable(text);
    }
}

TEST(Reading, MangledFilesOpenOrAreRefusedButNeverCrash) {
    Dice dice{1};
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = dice.pick(gliders);
        for (int edits = dice.between(1, 3); edits > 0; --edits) {
            text.replace(dice.between(0, static_cast<int>(text.size()) - 1), dice.between(0, 2), 1,
                         dice.pick(std::string_view{"0149-$!#*.obpAX \n\xff"}));
        }
        refused += refusal_of(text).starts_with('f') ? 1 : 0;
    }
    EXPECT_GT(refused, 500);
    EXPECT_LT(refused, 2500);
}

} // namespace
} // namespace lifebreak
