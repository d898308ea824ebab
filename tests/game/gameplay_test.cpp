#include "cpu/reference_engine.hpp"
#include "game/native_bots.hpp"
#include "game/observation.hpp"
#include "game/paddle_match.hpp"
#include "rules/notation.hpp"
#include "testing/collision_checks.hpp"
#include "testing/errors.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace lifebreak {
namespace {

using testing::HasSubstr;

TEST(Classic, StartsWithThePublishedDefaults) {
    PaddleMatch match{seeded(Game::classic, 1), MatchBackend{make_reference_engine}};
    const Court court = match.court();
    EXPECT_EQ(match.wall().cells().size(), (Size{6, 10}));
    EXPECT_EQ(match.wall().population(), 60U);
    EXPECT_EQ(court.y.origin, 30 * unit);
    EXPECT_EQ(court.y.pitch, 22 * unit);
    EXPECT_NEAR(court.x.origin + 5 * court.x.pitch + court.x.brick, 370 * unit, 6);
    EXPECT_EQ(match.paddle(0).top + shared::paddle_thickness, 550 * unit);
    EXPECT_EQ(match.paddle(0).width, 100 * unit);
    EXPECT_EQ(match.standing(0), (Standing{0, 5}));

    const Ball before = match.balls().at(0);
    EXPECT_NEAR(before.y, 300 * unit, 30 * unit);
    match.tick({150});
    EXPECT_EQ(std::abs(match.balls().at(0).x - before.x), 5 * unit);
    EXPECT_EQ(match.balls().at(0).y - before.y, 5 * unit);
    EXPECT_EQ(match.seats()[0].centre, 150 * unit);
}

TEST(Classic, TheDefaultBotClearsItAndAStillPaddleLoses) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const MatchSettings settings = seeded(Game::classic, seed);
        const MatchResult won = played(settings, bots_for(settings, default_native_bot));
        EXPECT_EQ(won.end, "cleared");
        EXPECT_EQ(won.winner, 0);
        EXPECT_EQ(won.players[0].standing.score, 60U);
        const MatchResult lost = played(settings, bots_for(settings, "still"));
        EXPECT_EQ(lost.end, "lives");
        EXPECT_EQ(lost.winner, std::nullopt);
    }
}

TEST(Classic, TheBallSpeedsUpDuringARally) {
    const MatchSettings settings = seeded(Game::classic, 1);
    PaddleMatch match{settings, MatchBackend{make_reference_engine}};
    const Players players = bots_for(settings, "hard");
    while (match.ticks() < 1200) {
        const int before = match.court().pace;
        play_tick(match, players);
        ASSERT_THAT(match.court().pace - before, testing::AnyOf(0, 1));
    }
    EXPECT_GT(match.court().pace, unit * 6 / 5);
}

TEST(Classic, SettingsThatCannotWorkAreRefusedByName) {
    const auto error_with = [](ClassicSettings classic) {
        return error_of([&] { return start_match({.classic = classic}, MatchBackend{make_reference_engine}); });
    };
    EXPECT_EQ(error_with({.lives = 0}), "lives is 0, but must be from 1 to 99");
    EXPECT_THAT(error_with({.columns = 40}), HasSubstr("do not fit between the margins"));
    EXPECT_THAT(error_with({.rows = 30}), HasSubstr("too close to the paddle"));
}

class EveryLevel : public testing::TestWithParam<int> {};

TEST_P(EveryLevel, TheDefaultBotWinsAndAStillPaddleLoses) {
    MatchSettings settings = seeded(Game::living, 1);
    settings.level = load_level(std::to_string(GetParam()));
    EXPECT_EQ(played(settings, bots_for(settings, default_native_bot)).winner, 0) << settings.level.name;
    for (settings.seed = 1; settings.seed <= 8; ++settings.seed) {
        EXPECT_EQ(played(settings, bots_for(settings, "still")).end, "lives") << settings.level.name;
    }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, EveryLevel, testing::Range(1, static_cast<int>(built_in_levels().size()) + 1));

MatchSettings level_settings(std::string_view text) {
    MatchSettings settings = seeded(Game::living, 1);
    settings.level = parse_level(text, "test");
    return settings;
}

TEST(Living, EveryPowerTurnsUpAndDoesItsJob) {
    MatchSettings settings = seeded(Game::living, 1);
    settings.level = load_level("Labyrinth");
    settings.level.goal.amount = 100'000;
    settings.tick_limit = 20'000;
    PaddleMatch match{settings, MatchBackend{make_reference_engine}};
    const Players players = bots_for(settings, "hard");
    std::set<Power> shown;
    const auto note = [&](Power power, bool at_work) {
        if (at_work) {
            shown.insert(power);
        }
    };
    while (!match.ending() && shown.size() < match.ruleset().drops.powers.size()) {
        const Seat before = match.seats()[0];
        const std::uint64_t generation = match.wall().world().generation();
        play_tick(match, players);
        const Seat& seat = match.seats()[0];
        const auto any_ball = [&](auto test) { return std::ranges::any_of(match.balls(), test); };
        const bool frozen = before.has(Power::freeze) && seat.has(Power::freeze);
        ASSERT_FALSE(frozen && match.wall().world().generation() != generation);
        note(Power::freeze, frozen && match.ticks() % settings.level.ticks_per_generation == 0);
        note(Power::multiball, std::ranges::count_if(match.balls(), is_plain_ball) == 3);
        note(Power::wide, seat.width == 120 * unit);
        note(Power::slow, match.court().pace < unit);
        note(Power::laser, any_ball(is_bolt));
        note(Power::blast, seat.has(Power::blast) && seat.score > before.score + 10);
        note(Power::pierce, any_ball([](const Ball& ball) {
                 return ball.met == shared::met_cells + shared::side_top && ball.vy < 0;
             }));
    }
    EXPECT_EQ(shown.size(), match.ruleset().drops.powers.size());
}

TEST(Living, AStalemateBringsCapsulesThatEndIt) {
    // Whatever is destroyed grows back within a tick.
    MatchSettings settings = level_settings("#C level.goal = clear\n#C level.wall = 38x6\n"
                                            "#C level.ticks-per-generation = 1\n"
                                            "x = 1, y = 1, rule = B12345678/S012345678\no!");
    EXPECT_EQ(played(settings, bots_for(settings, "hard")).end, "cleared");
}

TEST(Living, AGliderThatLandsOnThePaddleShrinksIt) {
    PaddleMatch match{level_settings("#C level.wall = 38x50\n#C level.corner = 15,46\n"
                                     "#C level.ticks-per-generation = 2\nbo$2bo$3o!"),
                      MatchBackend{make_reference_engine}};
    while (match.ticks() < 40) {
        match.tick({200});
    }
    EXPECT_EQ(match.paddle(0).width, 50 * unit);
}

TEST(Living, TheWallObeysAnEditedRuleFromItsNextGeneration) {
    PaddleMatch match{level_settings("#C level.goal = clear\n#C level.ticks-per-generation = 1\n2o$2o!"),
                      MatchBackend{make_reference_engine}};
    match.tick({});
    EXPECT_EQ(match.wall().population(), 4U);
    match.set_rule(parse_rule("B2/S3"));
    match.tick({});
    EXPECT_EQ(match.wall().population(), 12U);
}

/// How many of `games` duels each seat wins.
std::array<int, 2> duel_wins(std::string_view bottom, std::string_view top, int games) {
    std::array<int, 2> wins{};
    for (int seed = 0; seed < games; ++seed) {
        const MatchSettings settings = seeded(Game::duel, seed);
        if (const auto winner = played(settings, bots_for(settings, bottom, top)).winner) {
            ++wins.at(*winner);
        }
    }
    return wins;
}

TEST(Duel, NeitherSeatHasAnEdge) {
    // Three standard deviations of 400 fair coins.
    const auto wins = duel_wins("easy", "easy", 400);
    EXPECT_NEAR(wins[0], 200, 30);
    EXPECT_NEAR(wins[1], 200, 30);
}

TEST(Duel, EachBotBeatsTheOneBeforeIt) {
    const auto names = native_bot_names(Game::duel);
    for (std::size_t stronger = 1; stronger < names.size(); ++stronger) {
        const auto wins = duel_wins(names[stronger - 1], names[stronger], 30);
        EXPECT_GE(wins[1], 21) << names[stronger];
    }
}

class Onlooker final : public PaddlePlayer {
public:
    [[nodiscard]] std::string name() const override { return "onlooker"; }
    Observation seen;

private:
    void see(const Observation& observation) override { seen = observation; }
    std::optional<double> target() override { return 100; }
    [[nodiscard]] bool serves() const override { return false; }
};

TEST(Duel, EachSeatSeesItselfAtTheBottom) {
    PaddleMatch match{seeded(Game::duel, 1), MatchBackend{make_reference_engine}};
    std::array<Onlooker, 2> seats;
    for (int tick = 0; tick < 30; ++tick) {
        seats[0].look(match, 0);
        seats[1].look(match, 1);
        match.tick({seats[0].input(), seats[1].input()});
    }
    for (const int seat : {0, 1}) {
        const Observation& seen = seats.at(seat).seen;
        EXPECT_EQ(seen.own.x, 100);
        EXPECT_EQ(seen.own.y, 545);
        EXPECT_EQ(seen.opponent->x, 300);
        EXPECT_EQ(seen.balls.at(seat).y, 536);
    }
    EXPECT_EQ(seats[0].seen.wall.cells(), seats[1].seen.wall.cells());
}

TEST(Swarm, PointsEqualCellsDestroyedUntilNoneAreLeft) {
    const MatchSettings settings{
        .game = Game::swarm, .tick_limit = 9000, .rule = parse_rule("B/S012345678"), .size = {64, 48}, .balls = 500};
    Simulation world{make_reference_engine, settings.size, settings.rule};
    world.fill(Rect::all_of(settings.size), Soup{settings.density, settings.seed});
    const MatchResult result = played(settings, {});
    EXPECT_EQ(result.end, "cleared");
    EXPECT_EQ(result.players[0].standing.score + result.players[1].standing.score, world.census().population);
    EXPECT_EQ(result.winner, result.players[0].standing.score > result.players[1].standing.score ? 0 : 1);
}

} // namespace
} // namespace lifebreak
