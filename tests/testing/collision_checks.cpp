#include "testing/collision_checks.hpp"

#include "cpu/reference_engine.hpp"
#include "game/native_bots.hpp"
#include "rules/notation.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

namespace lifebreak {
namespace {

shared::Axis random_axis(Dice& dice, int field_side) {
    const int brick = dice.between(2 * unit, 30 * unit);
    const int pitch = brick + (dice.chance(50) ? 0 : dice.between(1, 14 * unit));
    const int origin = dice.between(10 * unit, 80 * unit);
    return {10 * unit, (field_side - 10) * unit, origin, pitch, brick, std::max(2, (field_side - 160) * unit / pitch)};
}

} // namespace

Scene random_scene(Dice& dice, int paddle_count) {
    const bool torus = paddle_count == 0;
    Scene scene{.court = {.x = random_axis(dice, field_width),
                          .y = random_axis(dice, field_height),
                          .paddle_count = paddle_count,
                          .ball_size = dice.between(unit, 30 * unit),
                          .pace = dice.between(unit / 2, 2 * unit),
                          .return_speed = dice.between(unit, 60 * unit),
                          .blast_radius = dice.between(0, 4)},
                .states = dice.pick(std::array{2, 2, 3, 6})};
    Court& court = scene.court;
    court.longest_step = std::min({court.x.brick, court.y.brick, shared::paddle_thickness});
    if (torus) {
        const int columns = dice.between(2, 70);
        court = shared::torus_court(columns, dice.between(2, 70), 0);
    }
    scene.cells = random_cells({court.x.count, court.y.count}, scene.states, dice);
    for (const int seat : {0, 1}) {
        scene.paddles.at(seat) = {dice.between(10 * unit, 200 * unit), (seat == 0 ? 540 : 50) * unit,
                                  dice.between(20 * unit, 190 * unit)};
    }
    const int fastest = (torus ? 1 : 60) * unit;
    for (int count = dice.between(1, 150); count > 0; --count) {
        const auto traits = static_cast<std::uint32_t>(dice.between(0, dice.chance(70) || torus ? 1 : 15));
        const int size = (traits & shared::capsule_bit) != 0 ? shared::capsule_size : court.ball_size;
        scene.balls.push_back({.x = dice.between(court.x.low, court.x.high - size),
                               .y = dice.between(court.y.low, court.y.high - size),
                               .vx = dice.chance(5) ? 0 : dice.between(-fastest, fastest),
                               .vy = dice.chance(5) ? 0 : dice.between(-fastest, fastest),
                               .traits = traits});
    }
    return scene;
}

Stage::Stage(const MatchBackend& backend, const Scene& scene)
    : engine{backend.make_engine(scene.cells.size(), CountingRule{.states = scene.states})}, collisions{make_collisions(
                                                                                                 engine)} {
    engine->write({}, scene.cells, Blend::replace);
    collisions->set_balls(scene.balls);
}

Players bots_for(const MatchSettings& settings, std::string_view name, std::string_view second) {
    Players players;
    for (int seat = 0; seat < seat_count(settings.game); ++seat) {
        players.push_back(make_native_bot(seat == 0 || second.empty() ? name : second, settings, seat));
    }
    return players;
}

MatchSettings seeded(Game game, std::uint64_t seed) {
    MatchSettings settings = default_settings(game);
    settings.seed = seed;
    return settings;
}

MatchResult played(const MatchSettings& settings, const Players& players) {
    const auto match = start_match(settings, MatchBackend{make_reference_engine});
    play_to_end(*match, players);
    return result_of(*match, players);
}

MatchSettings short_campaign() {
    MatchSettings settings = seeded(Game::campaign, 1);
    // A cord that spans the wall is a ring, since the sides wrap. One cut burns all of it.
    const auto cord = [](int length, int boss) {
        return parse_level(fmt::format("#C level.goal = clear\n#C level.wall = {0}x8\n#C level.boss = {1}\n"
                                       "#C level.ticks-per-generation = 2\nx = {0}, y = 1, rule = Fuse\n{0}A!",
                                       length, boss),
                           "cord");
    };
    settings.campaign.levels = {cord(30, 0), cord(40, 1)};
    return settings;
}

void expect_reference_scene(const MatchBackend& backend, Scene scene, int ticks) {
    const Stage expected{MatchBackend{make_reference_engine}, scene};
    const Stage actual{backend, scene};
    for (int tick = 0; tick < ticks; ++tick) {
        scene.court.random_bits = shared::scramble(tick);
        ASSERT_EQ(actual.collisions->tick(scene.court, scene.paddles),
                  expected.collisions->tick(scene.court, scene.paddles))
            << "tick " << tick;
        const std::vector<Ball> balls = actual.collisions->balls();
        ASSERT_EQ(balls.size(), scene.balls.size());
        ASSERT_EQ(std::memcmp(balls.data(), expected.collisions->balls().data(), balls.size() * sizeof(Ball)), 0)
            << "tick " << tick;
        ASSERT_EQ(actual.engine->census(), expected.engine->census()) << "tick " << tick;
    }
}

void expect_reference_match(const MatchBackend& backend, const MatchSettings& settings) {
    SCOPED_TRACE(std::string{to_string(settings.game)} + " " + settings.level.name);
    const std::array matches{start_match(settings, MatchBackend{make_reference_engine}),
                             start_match(settings, backend)};
    const std::array players{bots_for(settings, "hard"), bots_for(settings, "hard")};
    while (!matches[0]->ending()) {
        for (const int side : {0, 1}) {
            if (matches.at(side)->ticks() == settings.tick_limit / 2) {
                matches.at(side)->set_rule(parse_rule(settings.game == Game::front ? "B3678/S34678" : "B35/S234/3"));
            }
            play_tick(*matches.at(side), players.at(side));
        }
        ASSERT_EQ(matches[1]->hash(), matches[0]->hash()) << "tick " << matches[0]->ticks();
    }
    EXPECT_EQ(result_of(*matches[1], players[1]), result_of(*matches[0], players[0]));
    EXPECT_GT(matches[0]->standing(0).score, 0U);
}

void expect_reference_scenes(const MatchBackend& backend) {
    for (int seed = 0; seed < 45; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice{static_cast<std::uint64_t>(seed)};
        expect_reference_scene(backend, random_scene(dice, seed % 3), 12);
    }
    Dice dice{0};
    Scene crowd = random_scene(dice, 0);
    crowd.balls.clear();
    crowd.cells.set({0, 0}, 1);
    for (std::uint32_t index = 0; index < 5000; ++index) {
        crowd.balls.push_back({.x = crowd.court.x.high - 1, .y = 9, .vx = unit, .traits = index % 2});
    }
    expect_reference_scene(backend, crowd, 6);
}

void expect_reference_matches(const MatchBackend& backend) {
    for (const Game game : {Game::classic, Game::living, Game::duel, Game::swarm, Game::front}) {
        MatchSettings settings = seeded(game, 7);
        settings.tick_limit = has_swarm(game) ? 200 : 900;
        settings.size = {101, 67};
        settings.balls = 3000;
        expect_reference_match(backend, settings);
    }
    for (const char* level : {"Brainstorm", "Bugs"}) {
        expect_reference_match(backend, {.game = Game::living, .tick_limit = 300, .level = load_level(level)});
    }
    // Few balls take wide bites, which overlap each other and the borders.
    expect_reference_match(backend, {.game = Game::front,
                                     .tick_limit = 200,
                                     .rule = default_settings(Game::front).rule,
                                     .size = {130, 64},
                                     .balls = 40});
    MatchSettings campaign = short_campaign();
    campaign.tick_limit = 1000;
    expect_reference_match(backend, campaign);
    for (const int boss : {5, 10, 15, 20, 25}) {
        campaign.campaign = campaign_from(boss);
        campaign.tick_limit = 500;
        expect_reference_match(backend, campaign);
    }
}

} // namespace lifebreak
