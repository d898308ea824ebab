#pragma once

#include "game/game.hpp"
#include "game/level.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace lifebreak {

// The paddle games' field, in field units.
constexpr int field_width = 400;
constexpr int field_height = 600;
constexpr int field_border = 10;
/// The distance from the field's end to the back of the paddle.
constexpr int paddle_clearance = 50;
/// A living wall ends here at the latest, which leaves the ball room to leave the paddle.
constexpr int lowest_wall_edge = 516;

/// Lengths are field units.
struct ClassicSettings {
    int rows = 10;
    int columns = 6;
    int brick_height = 10;
    int brick_gap = 12;
    int margin = 30;
    int paddle_width = 100;
    int ball_size = 10;
    /// The ball's speed on each axis when it is served.
    int ball_speed = 5;
    int lives = 5;

    bool operator==(const ClassicSettings&) const = default;
};

/// One of the classic settings, for whatever checks, stores or shows them all.
struct ClassicSetting {
    std::string_view name;
    int ClassicSettings::*value;
    int least;
    int most;
};

inline constexpr auto classic_settings = std::to_array<ClassicSetting>({
    {"rows", &ClassicSettings::rows, 1, 40},
    {"columns", &ClassicSettings::columns, 1, 40},
    {"brick height", &ClassicSettings::brick_height, 2, 40},
    {"brick gap", &ClassicSettings::brick_gap, 0, 30},
    {"margin", &ClassicSettings::margin, field_border, 100},
    {"paddle width", &ClassicSettings::paddle_width, 20, 300},
    {"ball size", &ClassicSettings::ball_size, 2, 40},
    {"ball speed", &ClassicSettings::ball_speed, 1, 30},
    {"lives", &ClassicSettings::lives, 1, 99},
});

constexpr int most_campaign_levels = 100;

/// A stretch of the campaign, and what the player brings to it.
struct CampaignSettings {
    std::vector<Level> levels;
    /// The number by which the first of them is known.
    int first_number = 1;
    std::uint64_t score = 0;
    int lives = 5;

    bool operator==(const CampaignSettings&) const = default;
};

/// The built-in campaign from that level, counted from 1, to its end.
[[nodiscard]] CampaignSettings campaign_from(int number);
/// One level by itself, with the lives that the level gives. It need not be one of the campaign's.
[[nodiscard]] CampaignSettings practice_of(const Level& level);

/// Everything that decides how a match begins. Each game reads only its own part.
struct MatchSettings {
    Game game = Game::classic;
    std::uint64_t seed = 0;
    /// The match ends after this many ticks at the latest.
    std::uint64_t tick_limit = 0;

    ClassicSettings classic;
    /// The level that `living` plays.
    Level level;
    CampaignSettings campaign;
    /// The rule in `duel`, `swarm` and `front`, and the density of the soup in the first two.
    Rule rule;
    double density = 0.3;
    /// The size of the world and the number of balls in `swarm` and `front`.
    Size size = default_world_size;
    int balls = 100'000;
};

[[nodiscard]] MatchSettings default_settings(Game game);

/// Throws an InputError unless the rule has the two states that `front` takes for land.
void check_front_rule(const Rule& rule);

/// Throws an InputError that names the setting which is out of range.
void check_settings(const MatchSettings& settings);

/// Throws an InputError, as in "lives is 0, but must be from 1 to 99".
void check_range(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most);

} // namespace lifebreak
