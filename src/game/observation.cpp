#include "game/observation.hpp"

#include "game/campaign_match.hpp"

#include <algorithm>
#include <cmath>

namespace lifebreak {
namespace {

double in_field_units(std::int64_t length) {
    return static_cast<double>(length) / unit;
}

Grid turned_around(const Grid& cells) {
    const Size size = cells.size();
    Grid turned{size, cells.planes()};
    for (std::int64_t y = 0; y < size.height; ++y) {
        for (std::int64_t x = 0; x < size.width; ++x) {
            turned.set({size.width - 1 - x, size.height - 1 - y}, cells.at({x, y}));
        }
    }
    return turned;
}

class Viewpoint {
public:
    Viewpoint(const PaddleMatch& match, int seat) : match_{match}, court_{match.court()}, seat_{seat} {}

    [[nodiscard]] Observation observation() const {
        Observation seen{.tick = match_.ticks(),
                         .ball_size = in_field_units(court_.ball_size),
                         .paddle_speed = in_field_units(match_.layout().paddle_speed),
                         .own = side(seat_),
                         .wall = bricks()};
        if (court_.paddle_count == 2) {
            seen.opponent = side(1 - seat_);
        }
        for (const Ball& ball : match_.balls()) {
            if (is_capsule(ball)) {
                seen.capsules.push_back({flying(ball), power_in(ball)});
            } else if (is_plain_ball(ball)) {
                seen.balls.push_back(flying(ball));
            }
        }
        if (seen.balls.empty()) {
            seen.balls.push_back(
                {seen.own.x, seen.own.y - in_field_units(shared::paddle_thickness + court_.ball_size) / 2});
        }
        if (const auto* match = dynamic_cast<const CampaignMatch*>(&match_)) {
            seen.campaign = campaign(*match);
        }
        return seen;
    }

private:
    [[nodiscard]] Observation::Campaign campaign(const CampaignMatch& match) const {
        const CampaignStatus& status = match.status();
        return {.level = *match.standing(0).level,
                .holding = match.holding(),
                .begun = status.begun,
                .ball_speed = speed(court_.return_speed),
                .left_to_goal = match.left_to_goal(),
                .room = status.limit - status.escaped - static_cast<int>(match.wall().population()),
                .multiplier = status.multiplier};
    }

    [[nodiscard]] double place(int position, int field_side) const {
        return in_field_units(seat_ == 0 ? position : field_side * unit - position);
    }

    [[nodiscard]] double speed(int velocity) const {
        return in_field_units((seat_ == 0 ? velocity : -velocity) * court_.pace / unit);
    }

    [[nodiscard]] Observation::Flying flying(const Ball& ball) const {
        const int half = size_in(court_, ball) / 2;
        return {place(ball.x + half, field_width), place(ball.y + half, field_height), speed(ball.vx), speed(ball.vy)};
    }

    [[nodiscard]] Observation::Side side(int seat) const {
        const Seat& state = match_.seats()[seat];
        Observation::Side seen{.x = place(state.centre, field_width),
                               .y = place(match_.paddle(seat).top + shared::paddle_thickness / 2, field_height),
                               .width = in_field_units(state.width),
                               .lives = state.lives,
                               .score = state.score};
        for (const PowerInfo& info : every_power) {
            if (state.has(info.power)) {
                seen.powers.push_back({info.power, state.power_for[static_cast<std::size_t>(info.power)]});
            }
        }
        return seen;
    }

    /// A duel's wall is centred, so its place is the same from both ends.
    [[nodiscard]] Observation::Bricks bricks() const {
        return {.x = in_field_units(court_.x.origin),
                .y = in_field_units(court_.y.origin),
                .pitch_x = in_field_units(court_.x.pitch),
                .pitch_y = in_field_units(court_.y.pitch),
                .width = in_field_units(court_.x.brick),
                .height = in_field_units(court_.y.brick),
                .revision = match_.wall().revision(),
                .cells = [&wall = match_.wall(),
                          seat = seat_] { return seat == 0 ? wall.cells() : turned_around(wall.cells()); },
                .rule = &match_.wall().world().rule(),
                .ticks_per_generation = match_.layout().ticks_per_generation};
    }

    const PaddleMatch& match_;
    Court court_;
    int seat_;
};

} // namespace

void PaddlePlayer::look(const Match& match, int seat) {
    const Observation observation = Viewpoint{dynamic_cast<const PaddleMatch&>(match), seat}.observation();
    turned_ = seat == 1;
    holding_ = observation.campaign && observation.campaign->holding;
    paddle_x_ = observation.own.x;
    see(observation);
}

int PaddlePlayer::input() {
    const double wanted = target().value_or(paddle_x_);
    const auto x =
        static_cast<int>(std::lround(std::clamp<double>(std::isnan(wanted) ? paddle_x_ : wanted, 0, field_width)));
    return (turned_ ? field_width - x : x) + (holding_ && serves() ? serve_input : 0);
}

} // namespace lifebreak
