#include "patterns/library.hpp"
#include "patterns/pattern.hpp"
#include "rules/hensel.hpp"
#include "rules/notation.hpp"
#include "survey/identify.hpp"
#include "testing/errors.hpp"
#include "testing/samples.hpp"

#include <gmock/gmock.h>

#include <map>

namespace lifebreak {
namespace {

using testing::HasSubstr;

std::string identified(std::string_view name) {
    const LibraryPattern& pattern = library_pattern(name);
    return describe(identify(load_pattern(pattern.file()).cells, parse_rule(pattern.rule)));
}

TEST(Identify, GivesThePublishedPeriodAndSpeedOfEachSuchPatternInTheLibrary) {
    const std::map<std::string, std::string> published{
        {"block", "a still life"},
        {"beehive", "a still life"},
        {"eater", "a still life"},
        {"blinker", "an oscillator of period 2"},
        {"toad", "an oscillator of period 2"},
        {"beacon", "an oscillator of period 2"},
        {"pulsar", "an oscillator of period 3"},
        {"figure-eight", "an oscillator of period 8"},
        {"koks-galaxy", "an oscillator of period 8"},
        {"tumbler", "an oscillator of period 14"},
        {"pentadecathlon", "an oscillator of period 15"},
        {"queen-bee-shuttle", "an oscillator of period 30"},
        {"bosco", "an oscillator of period 166"},
        {"glider", "a spaceship of period 4 and speed c/4 diagonal"},
        {"lwss", "a spaceship of period 4 and speed 2c/4 orthogonal (c/2)"},
        {"mwss", "a spaceship of period 4 and speed 2c/4 orthogonal (c/2)"},
        {"hwss", "a spaceship of period 4 and speed 2c/4 orthogonal (c/2)"},
        {"copperhead", "a spaceship of period 10 and speed c/10 orthogonal"},
        {"loafer", "a spaceship of period 7 and speed c/7 orthogonal"},
        {"weekender", "a spaceship of period 7 and speed 2c/7 orthogonal"},
        {"bug", "a spaceship of period 6 and speed 5c/6 orthogonal"},
        {"minibug", "a spaceship of period 3 and speed c/3 diagonal"},
    };
    for (const LibraryPattern& pattern : library_patterns()) {
        if (pattern.group == "still-lifes" || pattern.group == "oscillators" || pattern.group == "spaceships") {
            EXPECT_TRUE(published.contains(pattern.name)) << pattern.name;
        }
    }
    for (const auto& [name, identity] : published) {
        EXPECT_EQ(identified(name), "It is " + identity + ".") << name;
    }
}

TEST(Identify, TellsWhatOtherPatternsBecome) {
    EXPECT_EQ(identified("diehard"), "It dies out after 130 generations.");
    EXPECT_EQ(identified("pi-heptomino"), "It is a methuselah that settles after 173 generations.");
    EXPECT_EQ(identified("acorn"), "It is a methuselah that settles after 5,206 generations.");
    EXPECT_EQ(identified("gosper-glider-gun"), "It is a gun of period 30.");
    EXPECT_EQ(identified("simkin-glider-gun"), "It is a gun of period 120.");
    EXPECT_EQ(identified("puffer-train"), "It is a puffer of period 140 and speed 70c/140 orthogonal (c/2).");
    EXPECT_EQ(describe(identify(cells_from("oo/o."), {})), "After 1 generation it is a still life.");
    EXPECT_EQ(describe(identify(cells_from(".../..."), {})), "There are no live cells here.");
}

TEST(Identify, DyingCellsArePartOfAShip) {
    const Identity ship = identify(cells_from("2o/2o"), parse_rule("Brian's Brain"));
    EXPECT_EQ(ship.shift, (Point{1, 0}));
    EXPECT_EQ(describe(ship), "It is a spaceship of period 1 and speed c orthogonal.");
}

TEST(Identify, SeesThroughHistory) {
    EXPECT_EQ(identify(cells_from("23./..o/oo5"), parse_rule("LifeHistory")).name, "glider");
}

TEST(Identify, NamesObliqueSpeeds) {
    EXPECT_EQ(describe_speed({-1, 2}, 6), "(2,1)c/6 oblique");
    EXPECT_EQ(describe_speed({4, 12}, 42), "(12,4)c/42 oblique");
}

TEST(Identify, NamesABuiltInPatternInAnyOrientation) {
    EXPECT_EQ(identify(cells_from(".o./ooo/..o"), {}).name, "R-pentomino");
    EXPECT_EQ(identify(cells_from("ooo/o../.o."), {}).name, "glider");
}

TEST(Identify, AGliderWorksInExactlyItsRangeOfRules) {
    const Grid glider = cells_from(".o./..o/ooo");
    const RuleRange range = identify(glider, {}).rules.value_or(RuleRange{});
    EXPECT_EQ(to_string(range.least), "B3aijn/S2ae3jnr");
    for (const Rule& end : {range.least, range.greatest}) {
        EXPECT_EQ(identify(glider, end).apgcode, "xq4_153") << end;
    }
    // A condition that the two agree on cannot be changed.
    const Cluster cells{glider, {}, 1};
    const Cluster later = ClusterStepper{{}}.stepped(cells, 0, 4);
    int free_conditions = 0;
    for (int count = 0; count <= 8; ++count) {
        for (const HenselCondition& condition : hensel_conditions(count)) {
            for (const bool alive : {false, true}) {
                TableRule changed{2, block_table({})};
                set_condition(changed.table, condition, alive, !has_condition(changed.table, condition, alive));
                const bool works =
                    (count > 0 || alive) && ClusterStepper{normalized(changed)}.stepped(cells, 0, 4) == later;
                free_conditions += works ? 1 : 0;
            }
        }
    }
    EXPECT_EQ(range.free_conditions, free_conditions);
}

TEST(Identify, LooksAtAFlashingRuleWhenSpaceIsEmpty) {
    // Every cell flips, whatever its neighbours.
    EXPECT_EQ(describe(identify(cells_from("o.o"), parse_rule("B012345678/S"))), "It is an oscillator of period 2.");
    EXPECT_THAT(error_of([] { return identify(cells_from("o"), parse_rule("B0/S8/C3")); }),
                HasSubstr("fills empty space"));
}

TEST(Identify, RefusesTooWideAPatternAndStopsWhenAsked) {
    Grid wide{{largest_side_to_identify + 1, 1}};
    wide.set({0, 0}, 1);
    wide.set({largest_side_to_identify, 0}, 1);
    EXPECT_THAT(error_of([&] { return identify(wide, {}); }), HasSubstr("4097x1"));

    EXPECT_EQ(identify(cells_from("ooo"), {}, 0, [] { return true; }).kind, Identity::Kind::unknown);
}

} // namespace
} // namespace lifebreak
