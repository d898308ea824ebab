#include "game/territory_match.hpp"

#include "game/playback.hpp"
#include "testing/errors.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace lifebreak {
namespace {

MatchSettings territory_settings(std::uint64_t seed) {
    MatchSettings settings = default_settings(Game::territory);
    settings.seed = seed;
    return settings;
}

void play_round(TerritoryMatch& match, Move first, Move second) {
    match.tick({static_cast<int>(first), static_cast<int>(second)});
}

/// The first seed whose starts, the second's relative to the first's, are that far apart on one row.
std::uint64_t seed_with_gap(std::int64_t gap) {
    for (std::uint64_t seed = 0;; ++seed) {
        const TerritoryMatch match{territory_settings(seed)};
        if (match.walker(1).place == Point{match.walker(0).place.x + gap, match.walker(0).place.y}) {
            return seed;
        }
    }
}

TEST(Territory, EachStartsOnACellOfItsOwnThatTheSeedPicks) {
    std::set<std::pair<std::int64_t, std::int64_t>> starts;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const TerritoryMatch match{territory_settings(seed)};
        EXPECT_EQ(match.standing(0).score, 1);
        EXPECT_EQ(match.standing(1).score, 1);
        starts.insert({match.walker(0).place.x, match.walker(0).place.y});
    }
    EXPECT_GT(starts.size(), 190);
}

TEST(Territory, UpIsTowardRowZeroAndTheEdgeBlocks) {
    TerritoryMatch match{territory_settings(1)};
    const Point start = match.walker(0).place;
    ASSERT_NE(start.x, match.walker(1).place.x);
    for (std::int64_t y = start.y; y > 0; --y) {
        play_round(match, Move::up, Move::stay);
        ASSERT_TRUE(match.walker(0).moved);
    }
    play_round(match, Move::up, Move::stay);
    EXPECT_FALSE(match.walker(0).moved);
    EXPECT_EQ(match.walker(0).place, (Point{start.x, 0}));
    EXPECT_EQ(match.standing(0).score, start.y + 1);
}

TEST(Territory, OwnCellsCanBeCrossedButEarnNothingAndStayingFails) {
    TerritoryMatch match{territory_settings(1)};
    play_round(match, Move::left, Move::stay);
    play_round(match, Move::right, Move::stay);
    EXPECT_TRUE(match.walker(0).moved);
    EXPECT_FALSE(match.walker(1).moved);
    EXPECT_EQ(match.standing(0).score, 2);
}

TEST(Territory, TheRightToMoveFirstAlternatesAndTheOthersCellsBlock) {
    const std::uint64_t seed = seed_with_gap(2);
    for (const int favoured : {0, 1}) {
        TerritoryMatch match{territory_settings(seed)};
        if (favoured == 1) {
            play_round(match, Move::stay, Move::stay);
        }
        play_round(match, Move::right, Move::left);
        EXPECT_TRUE(match.walker(favoured).moved);
        EXPECT_FALSE(match.walker(1 - favoured).moved);
        EXPECT_EQ(match.standing(favoured).score, 2);
        EXPECT_EQ(match.standing(1 - favoured).score, 1);
    }
}

TEST(Territory, OnlyTheFourWordsAreDirections) {
    EXPECT_EQ(move_named("left"), Move::left);
    for (const char* word : {"", "UP", "north", "up "}) {
        EXPECT_EQ(move_named(word), Move::stay) << word;
    }
}

TEST(Territory, MostCellsWinsAfter5000MovesAndTheReplayAgrees) {
    MatchSettings settings = territory_settings(7);
    settings.tick_limit = 9'999;
    TerritoryMatch match{settings};
    std::mt19937 random{7};
    while (!match.ending()) {
        match.tick({static_cast<int>(random() % 5), match.ticks() < 100 ? static_cast<int>(random() % 5) : 0});
    }
    EXPECT_EQ(match.ticks(), 5'000);
    EXPECT_EQ(match.ending()->reason, "moves");
    EXPECT_EQ(match.ending()->winner, 0);
    EXPECT_EQ(std::ranges::count(match.cells(), 0, &TerritoryMatch::Cell::owner), match.standing(0).score);

    const std::string text = replay_text(replay_of(match, {}));
    EXPECT_LT(text.size(), 6'000);
    Playback playback{parse_replay(text, "it"), {}};
    playback.verify();
    EXPECT_EQ(playback.match().hash(), match.hash());
}

TEST(Territory, DamagedMovesAreRefused) {
    EXPECT_EQ(error_of([] { return parse_moves("udx"); }), "move 3 is not one of the letters .udlr");
    EXPECT_THAT(error_of([] { return parse_moves(std::string(5'001, 'u')); }), testing::HasSubstr("5001"));
}

} // namespace
} // namespace lifebreak
