#include "cpu/reference_engine.hpp"
#include "game/front_match.hpp"
#include "rules/notation.hpp"
#include "testing/collision_checks.hpp"
#include "testing/errors.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

MatchSettings small_front(std::uint64_t seed, int balls) {
    MatchSettings settings = seeded(Game::front, seed);
    settings.size = {96, 64};
    settings.balls = balls;
    return settings;
}

TEST(Front, TheRuleTreatsBothTeamsAlike) {
    const MatchSettings settings = small_front(1, 1);
    Dice dice{1};
    const Grid land = random_cells(settings.size, 2, dice);
    const auto stepped = [&](bool swap_teams) {
        Simulation world{make_reference_engine, settings.size, settings.rule};
        world.fill(Rect::all_of(settings.size), Soup{swap_teams ? 1.0 : 0.0, 0});
        world.write({}, land, swap_teams ? Blend::erase : Blend::overlay);
        world.step(1);
        return world.census().population;
    };
    EXPECT_EQ(stepped(false) + stepped(true), settings.size.area());
}

TEST(Front, BallsTakeLandOnlyAtTheBorderAndTheScoresAreTheLand) {
    MatchSettings settings = small_front(1, 2000);
    settings.rule = parse_rule("B/S012345678");
    FrontMatch match{settings, MatchBackend{make_reference_engine}};
    EXPECT_EQ(match.standing(0).score, 48U * 64);
    while (match.ticks() < 4) {
        match.tick({});
    }
    const Simulation& world = match.world();
    EXPECT_EQ(census_of(world.read({0, 0, 40, 64})).population, 40U * 64);
    EXPECT_LT(census_of(world.read({40, 0, 8, 64})).population, 8U * 64);
    EXPECT_GT(census_of(world.read({48, 0, 8, 64})).population, 0U);
    EXPECT_EQ(census_of(world.read({56, 0, 40, 64})).population, 0U);
    EXPECT_EQ(match.standing(0).score, world.census().population);
    EXPECT_EQ(match.standing(0).score + match.standing(1).score, 96U * 64);
}

TEST(Front, ATeamThatSteersBeatsOneThatDoesNotFromEitherSide) {
    for (const int seat : {0, 1}) {
        MatchSettings settings = small_front(seat, seat == 0 ? 200 : 3000);
        settings.tick_limit = 1500;
        const Players players = seat == 0 ? bots_for(settings, "hard", "still") : bots_for(settings, "still", "hard");
        EXPECT_EQ(played(settings, players).winner, seat);
    }
}

TEST(Front, ARuleWithMoreStatesIsRefusedAtTheStartAndInAnEdit) {
    MatchSettings settings = small_front(1, 10);
    FrontMatch match{settings, MatchBackend{make_reference_engine}};
    settings.rule = parse_rule("/2/3");
    EXPECT_THAT(error_of([&] { check_settings(settings); }), testing::HasSubstr("two states"));
    EXPECT_THAT(error_of([&] { match.set_rule(settings.rule); }), testing::HasSubstr("two states"));
    EXPECT_THAT(match.log().rule_edits, testing::IsEmpty());
}

} // namespace
} // namespace lifebreak
