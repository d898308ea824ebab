#include "game/chain_lookahead.hpp"

#include "cpu/simd_engine.hpp"
#include "game/chains.hpp"
#include "shared/flight.h"

#include <cmath>

namespace lifebreak {
namespace {

/// The Scene of shared/flight.h. Unless it is given one, its paddle is out of reach.
struct ForeseenWall {
    const Grid& cells;
    /// Null while the ball only flies.
    Grid* struck = nullptr;
    Paddle paddle{0, 2 * field_height* unit, 0};
};

bool is_live(const ForeseenWall& wall, int column, int row) {
    return wall.cells.at({column, row}) == 1;
}

bool kill(const ForeseenWall& wall, int column, int row) {
    const bool live = is_live(wall, column, row);
    if (live) {
        wall.struck->set({column, row}, 0);
    }
    return live;
}

Paddle paddle_of(const ForeseenWall& wall, int /*seat*/) {
    return wall.paddle;
}

int in_256ths(double length) {
    return static_cast<int>(std::lround(length * unit));
}

Court court_seen(const Observation& seen, Size wall) {
    const auto axis = [](int field_side, double origin, double pitch, std::int64_t count) {
        return shared::Axis{field_border * unit, (field_side - field_border) * unit,
                            in_256ths(origin),   in_256ths(pitch),
                            in_256ths(pitch),    static_cast<int>(count)};
    };
    return {.x = axis(field_width, seen.wall.x, seen.wall.pitch_x, wall.width),
            .y = axis(field_height, seen.wall.y, seen.wall.pitch_y, wall.height),
            .paddle_count = 1,
            .ball_size = in_256ths(seen.ball_size),
            .pace = unit,
            .longest_step = std::min(in_256ths(seen.wall.pitch_x), shared::paddle_thickness)};
}

Ball ball_of(const Observation::Flying& flight, const Court& court) {
    return {.x = in_256ths(flight.x) - court.ball_size / 2,
            .y = in_256ths(flight.y) - court.ball_size / 2,
            .vx = in_256ths(flight.vx),
            .vy = in_256ths(flight.vy)};
}

} // namespace

Arrival exact_arrival(const Observation& seen, const Observation::Flying& flight) {
    const Grid empty{{1, 1}};
    const Court court = court_seen(seen, empty.size());
    const ForeseenWall floor{.cells = empty,
                             .paddle = {0, in_256ths(seen.own.y) - shared::paddle_thickness / 2, field_width * unit}};
    Ball ball = ball_of(flight, court);
    int ticks = 0;
    for (; ball.vy > 0; ++ticks) {
        ball = shared::flown(floor, court, ball, 0);
    }
    return {static_cast<double>(ball.x) / unit + seen.ball_size / 2, static_cast<double>(ticks)};
}

std::optional<std::size_t> ChainLookahead::best_shot(const Observation& seen, double ticks,
                                                     std::span<const Observation::Flying> shots) {
    Grid cells = seen.wall.cells();
    if (future_.empty() || rule_ != *seen.wall.rule || future_.front().size() != cells.size()) {
        rule_ = *seen.wall.rule;
        forecast_.emplace([](Space space, const Rule& rule) { return make_simd_engine(space, rule, {.threads = 1}); },
                          rule_, cells.size());
    }
    future_ = {std::move(cells)};
    std::vector<double> worths;
    for (const Observation::Flying& shot : shots) {
        worths.push_back(worth_of(seen, static_cast<int>(std::ceil(ticks)), shot));
    }
    std::optional<std::size_t> best;
    double best_worth = 0;
    for (std::size_t index = 1; index + 1 < worths.size(); ++index) {
        if (const double worth = worths[index - 1] + 2 * worths[index] + worths[index + 1]; worth > best_worth) {
            best_worth = worth;
            best = index;
        }
    }
    return best;
}

const Grid& ChainLookahead::untouched(int generations) {
    while (std::ssize(future_) <= generations) {
        future_.push_back(forecast_->after(future_.back()));
    }
    return future_[generations];
}

double ChainLookahead::worth_of(const Observation& seen, int ticks, const Observation::Flying& shot) {
    const Court court = court_seen(seen, future_.front().size());
    Ball ball = ball_of(shot, court);
    const int period = seen.wall.ticks_per_generation;
    for (int tick = ticks; ball.vy < 0; ++tick) {
        const int generation = (static_cast<int>(seen.tick % period) + tick) / period;
        const Grid& cells = untouched(generation);
        ball = shared::flown(ForeseenWall{cells}, court, ball, 0);
        if (ball.met >= shared::met_cells) {
            Grid hit = cells;
            shared::strike(ForeseenWall{cells, &hit}, court, ball);
            return chain_after(std::move(hit), generation);
        }
    }
    return 0;
}

int ChainLookahead::chain_after(Grid hit, int generation) {
    constexpr int horizon = 60;
    constexpr int patience = 10;
    const int at_hit = count_solid(untouched(generation));
    int longest = 0;
    int lost = 0;
    for (int later = 1, last_link = 0; later <= horizon && later - last_link <= patience; ++later) {
        hit = forecast_->after(hit);
        lost = cells_lost(at_hit, count_solid(untouched(generation + later)), count_solid(hit));
        last_link = lost > longest ? later : last_link;
        longest = std::max(longest, lost);
    }
    // A hit that makes the wall grow is worse than its chain suggests, but any hit is better than none.
    return std::max(longest + lost, 1);
}

} // namespace lifebreak
