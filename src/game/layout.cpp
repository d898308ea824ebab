#include "game/layout.hpp"

#include "rules/notation.hpp"
#include "world/soup.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

constexpr Size duel_wall{64, 24};
constexpr int inner_width = (field_width - 2 * field_border) * unit;

shared::Axis bordered_axis(int field_side, int origin, int pitch, int brick, std::int64_t count) {
    return {field_border * unit, (field_side - field_border) * unit, origin, pitch, brick, static_cast<int>(count)};
}

/// Square cells with no gaps, across the whole field.
Court living_court(Size wall, int top, int ball_speed) {
    const auto pitch = static_cast<int>(inner_width / wall.width);
    const auto left = static_cast<int>((field_width * unit - pitch * wall.width) / 2);
    return {.x = bordered_axis(field_width, left, pitch, pitch, wall.width),
            .y = bordered_axis(field_height, top, pitch, pitch, wall.height),
            .ball_size = 8 * unit,
            .return_speed = ball_speed * unit,
            // The upper limit keeps a blast well inside the number of loop turns that lavapipe allows a shader.
            .blast_radius = std::clamp(16 * unit / pitch, 1, 24)};
}

Layout classic_layout(const ClassicSettings& classic) {
    const int margin = classic.margin * unit;
    const int gap = classic.brick_gap * unit;
    const int width = (field_width * unit - 2 * margin - (classic.columns - 1) * gap) / classic.columns;
    const int height = classic.brick_height * unit;
    Grid bricks{{classic.columns, classic.rows}};
    for (std::int64_t index = 0; index < bricks.size().area(); ++index) {
        bricks.set({index % classic.columns, index / classic.columns}, 1);
    }
    constexpr int root_two = 362;
    return {.court = {.x = bordered_axis(field_width, margin, width + gap, width, classic.columns),
                      .y = bordered_axis(field_height, margin, height + gap, height, classic.rows),
                      .ball_size = classic.ball_size * unit,
                      .return_speed = classic.ball_speed * root_two},
            // Nothing is born and nothing dies, until the player edits the rule.
            .rule = parse_rule("B/S012345678"),
            .cells = std::move(bricks),
            .ticks_per_generation = ticks_per_second,
            .goal = Goal{},
            .lives = classic.lives,
            .paddle_width = classic.paddle_width * unit,
            .paddle_speed = 60 * unit,
            .ticks_per_speed_up = 20,
            .top_pace = 3 * unit / 2};
}

Layout living_layout(const Level& level) {
    return {.court = living_court(level.cells.size(), field_border * unit, level.ball_speed),
            .rule = level.rule,
            .cells = level.cells,
            .ticks_per_generation = level.ticks_per_generation,
            .resow_below = level.goal.kind == Goal::Kind::reduce ? 0 : census_of(level.cells).population / 4 + 1,
            .goal = level.goal,
            .lives = level.lives,
            .paddle_width = 80 * unit,
            .paddle_speed = 40 * unit,
            .ticks_per_speed_up = 25,
            .top_pace = 3 * unit / 2,
            .breaks_stalemates = true};
}

Layout duel_layout(const MatchSettings& settings) {
    constexpr auto depth = static_cast<int>(inner_width / duel_wall.width * duel_wall.height);
    // Slow paddles and a pace that keeps rising make every rally end, even between bots.
    return {.court = living_court(duel_wall, (field_height * unit - depth) / 2, 5),
            .rule = settings.rule,
            .cells = duel_soup(settings.density, SeededRandom{settings.seed}),
            .ticks_per_generation = 12,
            .resow_below = 64,
            .lives = 5,
            .paddle_width = 80 * unit,
            .paddle_speed = 9 * unit,
            .ticks_per_speed_up = 6,
            .top_pace = 4 * unit,
            .breaks_stalemates = true};
}

Layout completed(Layout layout, Game game) {
    Court& court = layout.court;
    court.paddle_count = seat_count(game);
    court.pace = unit;
    court.longest_step = std::min({court.x.brick, court.y.brick, shared::paddle_thickness});
    return layout;
}

} // namespace

Layout layout_of(const MatchSettings& settings) {
    if (settings.game == Game::campaign) {
        return campaign_layout(settings.campaign.levels.front(), settings.campaign.lives);
    }
    return completed(settings.game == Game::classic  ? classic_layout(settings.classic)
                     : settings.game == Game::living ? living_layout(settings.level)
                                                     : duel_layout(settings),
                     settings.game);
}

Layout campaign_layout(const Level& level, int lives) {
    Layout layout = living_layout(level);
    layout.lives = lives;
    layout.paddle_width = level.campaign.paddle_width * unit;
    return completed(std::move(layout), Game::campaign);
}

Grid duel_soup(double density, SeededRandom random) {
    const Soup soup{density, random.bits()};
    Grid cells{duel_wall};
    for (std::int64_t y = 0; y < duel_wall.height / 2; ++y) {
        for (std::int64_t x = 0; x < duel_wall.width; ++x) {
            const auto state = static_cast<State>(soup.word(x / word_bits, y) >> x % word_bits & 1U);
            cells.set({x, y}, state);
            cells.set({duel_wall.width - 1 - x, duel_wall.height - 1 - y}, state);
        }
    }
    return cells;
}

} // namespace lifebreak
