#include "atlas/identify.hpp"
#include "patterns/library.hpp"
#include "patterns/pattern.hpp"
#include "rules/notation.hpp"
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
        {"lwss", "a spaceship of period 4 and speed c/2 orthogonal"},
        {"mwss", "a spaceship of period 4 and speed c/2 orthogonal"},
        {"hwss", "a spaceship of period 4 and speed c/2 orthogonal"},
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
    EXPECT_EQ(identified("pi-heptomino"), "After 173 generations it is an oscillator of period 2.");
    EXPECT_THAT(identified("gosper-glider-gun"), HasSubstr("It spreads"));
    EXPECT_EQ(describe(identify(cells_from("oo/o."), {})), "After 1 generation it is a still life.");
    EXPECT_EQ(describe(identify(cells_from(".../..."), {})), "There are no live cells here.");
}

TEST(Identify, DyingCellsArePartOfAShip) {
    const Identity ship = identify(cells_from("2o/2o"), parse_rule("Brian's Brain"));
    EXPECT_EQ(ship, (Identity{Identity::Kind::spaceship, 0, 1, {1, 0}}));
    EXPECT_EQ(describe_speed(ship.shift, ship.period), "c orthogonal");
}

TEST(Identify, NamesObliqueSpeeds) {
    EXPECT_EQ(describe_speed({-1, 2}, 6), "(2,1)c/6 oblique");
}

TEST(Identify, LooksAtAFlashingRuleWhenSpaceIsEmpty) {
    // Every cell flips, whatever its neighbours.
    EXPECT_EQ(describe(identify(cells_from("o.o"), parse_rule("B012345678/S"))), "It is an oscillator of period 2.");
    EXPECT_THAT(error_of([] { return identify(cells_from("o"), parse_rule("B0/S8")); }),
                HasSubstr("fills empty space"));
}

TEST(Identify, RefusesTooWideAPatternAndStopsWhenAsked) {
    Grid wide{{largest_side_to_identify + 1, 1}};
    wide.set({0, 0}, 1);
    wide.set({largest_side_to_identify, 0}, 1);
    EXPECT_THAT(error_of([&] { return identify(wide, {}); }), HasSubstr("4097x1"));

    std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(identify(cells_from("ooo"), {}, stop.get_token()).kind, Identity::Kind::unknown);
}

} // namespace
} // namespace lifebreak
