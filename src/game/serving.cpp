#include "game/paddle_match.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// The campaign's player serves when ready, but a bot that knows nothing of that must get going too.
constexpr int longest_hold_ticks = 10 * ticks_per_second;

} // namespace

Ball PaddleMatch::ball_on_paddle(int seat) const {
    const int size = layout_.court.ball_size;
    return {.x = seats_[seat].centre - size / 2,
            .y = paddle(seat).top + (seat == 0 ? -size : shared::paddle_thickness),
            .traits = static_cast<std::uint32_t>(seat)};
}

void PaddleMatch::hold_new_ball(int seat) {
    const Court& court = layout_.court;
    Ball ball = ball_on_paddle(seat);
    seats_[seat].serve_in = ticks_per_second;
    if (settings().game == Game::classic) {
        const int below_bricks = court.y.origin + (court.y.count - 1) * court.y.pitch + court.y.brick;
        ball.x = random().of(1).between(100, field_width - 100) * unit - court.ball_size / 2;
        ball.y = std::max((field_height / 2 - 30) * unit, below_bricks) + random().of(2).between(0, 40) * unit;
        // The player starts the first serve, and needs a breath only before later ones.
        seats_[seat].serve_in = ticks() == 0 ? 1 : ticks_per_second;
    } else if (settings().game == Game::living) {
        // The ball starts out of the paddle's reach, so that no level can be won without playing it.
        const int towards_middle = seats_[seat].centre < field_width * unit / 2 ? 1 : -1;
        ball.x += towards_middle * random().of(1).between(100, 150) * unit;
        ball.y -= 140 * unit;
    } else if (settings().game == Game::campaign) {
        seats_[seat].serve_in = longest_hold_ticks;
    }
    balls_.push_back(ball);
    ticks_since_return_ = 0;
}

void PaddleMatch::carry_waiting_ball(int seat) {
    if (seats_[seat].serve_in == 0) {
        return;
    }
    Ball& ball = *std::ranges::find_if(balls_, [&](const Ball& any) { return any.vy == 0 && team_of(any) == seat; });
    const Game game = settings().game;
    if (game == Game::duel) {
        ball.x = ball_on_paddle(seat).x;
    }
    if (--seats_[seat].serve_in > 0) {
        return;
    }
    add_event(GameEvent::Kind::served, seat, ball);
    const int direction = random().of(3 + seat).between(0, 1) * 2 - 1;
    const int speed = layout_.court.return_speed;
    if (game == Game::classic) {
        ball.vy = settings().classic.ball_speed * unit;
        ball.vx = direction * ball.vy;
        rally_ticks_ = 0;
    } else if (game == Game::living) {
        ball.vx = direction * speed / 16;
        ball.vy = speed / 2;
    } else {
        ball.vx = direction * speed * random().of(5 + seat).between(64, 128) / unit;
        ball.vy = forwards_from(seat) * speed * 9 / 10;
    }
}

} // namespace lifebreak
