#include "game/paddle_match.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

constexpr int most_plain_balls = 9;
constexpr int ticks_between_bolts = 15;
constexpr int bolt_speed = 10 * unit;
constexpr int capsule_speed = 2 * unit;

std::uint32_t traits_granted_by(const Seat& seat) {
    return (seat.has(Power::pierce) ? shared::piercing_bit : 0) | (seat.has(Power::blast) ? shared::blasting_bit : 0);
}

} // namespace

void PaddleMatch::use_powers(int seat) {
    Seat& mine = seats_[seat];
    for (int& ticks_left : mine.power_for) {
        ticks_left = std::max(ticks_left - 1, 0);
    }
    mine.stung_for = std::max(mine.stung_for - 1, 0);

    const int width = layout_.paddle_width * (mine.has(Power::wide) ? 3 : 2) * (mine.stung_for > 0 ? 5 : 8) / 16;
    mine.width += std::clamp(width - mine.width, -2 * unit, 2 * unit);

    for (Ball& ball : balls_) {
        if (is_plain_ball(ball) && team_of(ball) == seat) {
            ball.traits = (ball.traits & (shared::team_bit | shot_bit)) | traits_granted_by(mine);
        }
    }
    if (mine.has(Power::laser) && ticks() % ticks_between_bolts == 0) {
        for (const int direction : {-1, 1}) {
            Ball& bolt = balls_.emplace_back(ball_on_paddle(seat));
            bolt.x += direction * (mine.width / 2 - layout_.court.ball_size);
            bolt.vy = forwards_from(seat) * bolt_speed;
            bolt.traits |= bolt_bit;
        }
    }
}

void PaddleMatch::grant(int seat, Power power, std::vector<Ball>& newcomers) {
    seats_[seat].power_for[static_cast<std::size_t>(power)] = info_of(power).ticks;
    if (power != Power::multiball || plain_ball_count() + 2 > most_plain_balls) {
        return;
    }
    for (const int direction : {-1, 1}) {
        Ball& ball = newcomers.emplace_back(ball_on_paddle(seat));
        ball.vx = direction * layout_.court.return_speed * 2 / 5;
        ball.vy = forwards_from(seat) * layout_.court.return_speed * 9 / 10;
    }
}

bool PaddleMatch::anyone_has(Power power) const {
    return std::ranges::any_of(seats_, [&](const Seat& seat) { return seat.has(power); });
}

Ball PaddleMatch::capsule(Power power, int seat, int centre_x, int centre_y) const {
    const auto inside = [](const shared::Axis& axis, int centre) {
        return std::clamp(centre - shared::capsule_size / 2, axis.low, axis.high - shared::capsule_size);
    };
    return {.x = inside(layout_.court.x, centre_x),
            .y = inside(layout_.court.y, centre_y),
            .vy = -forwards_from(seat) * capsule_speed,
            .traits = shared::capsule_bit | static_cast<std::uint32_t>(power) << power_shift};
}

} // namespace lifebreak
