#pragma once

#include "game/player.hpp"
#include "testing/samples.hpp"

namespace lifebreak {

/// A situation for the physics alone, without any game's rules.
struct Scene {
    Court court{};
    Paddles paddles{};
    int states = 2;
    Grid cells;
    std::vector<Ball> balls;
};

/// A torus or a field with one or two paddles, with bricks and balls of any size, at up to 120 units a tick.
/// The balls lie anywhere, on top of cells and paddles too.
[[nodiscard]] Scene random_scene(Dice& dice, int paddle_count);

/// A scene at work on one kind of backend.
struct Stage {
    Stage(const MatchBackend& backend, const Scene& scene);

    std::shared_ptr<Engine> engine;
    std::unique_ptr<Collisions> collisions;
};

/// That built-in bot in every seat, unless the second seat is given another.
[[nodiscard]] Players bots_for(const MatchSettings& settings, std::string_view name, std::string_view second = {});

[[nodiscard]] MatchSettings seeded(Game game, std::uint64_t seed);
/// The whole match, on the reference engine.
[[nodiscard]] MatchResult played(const MatchSettings& settings, const Players& players);
/// A campaign of short levels, the second a boss, that any returned ball soon wins.
[[nodiscard]] MatchSettings short_campaign();

/// Fail the test at the first tick on which `backend` and the reference differ.
void expect_reference_scene(const MatchBackend& backend, Scene scene, int ticks);
void expect_reference_match(const MatchBackend& backend, const MatchSettings& settings);

/// Random scenes, a crowd of both teams on one cell, and matches of all the ball games with a rule edit in each.
void expect_reference_scenes(const MatchBackend& backend);
void expect_reference_matches(const MatchBackend& backend);

} // namespace lifebreak
