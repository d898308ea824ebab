#include "physics/reference_collisions.hpp"

namespace lifebreak {
namespace {

int nearest_256th(int value) {
    return static_cast<int>(divide_down(value + 128, 256));
}

Point cell_under(const Ball& ball) {
    return {divide_down(ball.x, unit), divide_down(ball.y, unit)};
}

void turn_towards(const shared::Lure& lure, std::uint32_t index, Ball& ball) {
    const std::uint32_t character = shared::scramble(index);
    if (lure.spread == 0 || character % 8 < shared::front_guards) {
        return;
    }
    const auto offset = [&](int first_bit) {
        const std::int64_t two_dice = (character >> first_bit) % 128 + (character >> (first_bit + 7)) % 128;
        return divide_down((two_dice - 127) * lure.spread, 128);
    };
    const Point way{lure.x + offset(3) - cell_under(ball).x, lure.y + offset(17) - cell_under(ball).y};
    const int turn = ball.vx * way.y - ball.vy * way.x > 0 ? shared::front_turn : -shared::front_turn;
    const int vx = ball.vx - nearest_256th(ball.vy * turn);
    const int vy = ball.vy + nearest_256th(ball.vx * turn);
    int factor = 256;
    if (vx * vx + vy * vy > shared::front_most_speed * shared::front_most_speed) {
        factor = 252;
    } else if (vx * vx + vy * vy < shared::front_least_speed * shared::front_least_speed) {
        factor = 260;
    }
    ball.vx = nearest_256th(vx * factor);
    ball.vy = nearest_256th(vy * factor);
}

/// The two teams' land during one tick.
class PlainLand {
public:
    PlainLand(ByteCells& world, const Front& front) : world_{world}, front_{front} {}

    /// Returns the cell that the ball bites, if it bites one.
    std::optional<Point> fly(Ball& ball, std::uint32_t index) const {
        ball.traits = owner_of(cell_under(ball));
        ball.met = shared::met_nothing;
        turn_towards(ball.traits == 0 ? front_.lure_of_team_0 : front_.lure_of_team_1, index, ball);
        for (const std::uint32_t first_side : {shared::side_left, shared::side_top}) {
            const bool sideways = first_side == shared::side_left;
            int& speed = sideways ? ball.vx : ball.vy;
            Ball moved = ball;
            (sideways ? moved.x : moved.y) += speed;
            const Point cell = cell_under(moved);
            if (exists(cell) && owner_of(cell) == ball.traits) {
                ball = moved;
                continue;
            }
            const bool bites = exists(cell) && shared::scramble(front_.random_bits + index) % shared::front_certainty <
                                                   front_.bite_chance;
            ball.met = (bites ? shared::met_cells : shared::met_border) + first_side + (speed > 0 ? 1 : 0);
            speed = -speed;
            return bites ? std::optional{cell} : std::nullopt;
        }
        return std::nullopt;
    }

    std::uint32_t take_around(Point centre, std::uint32_t team) {
        const std::int64_t radius = front_.bite_radius;
        std::uint32_t taken = 0;
        for (std::int64_t dy = -radius; dy <= radius; ++dy) {
            for (std::int64_t dx = -radius; dx <= radius; ++dx) {
                const Point cell{centre.x + dx, centre.y + dy};
                const bool within_half_a_cell = 4 * (dx * dx + dy * dy) < (2 * radius + 1) * (2 * radius + 1);
                if (within_half_a_cell && exists(cell) && owner_of(cell) != team) {
                    world_.set(cell, team == 0 ? 1 : 0);
                    ++taken;
                }
            }
        }
        return taken;
    }

private:
    [[nodiscard]] bool exists(Point cell) const {
        return Rect{0, 0, front_.columns, front_.rows}.contains(Rect::at(cell, {1, 1}));
    }
    [[nodiscard]] std::uint32_t owner_of(Point cell) const { return world_.at(cell) == 1 ? 0 : 1; }

    ByteCells& world_;
    const Front& front_;
};

} // namespace

Kills ReferenceCollisions::tick(const Front& front) {
    PlainLand land{*world_, front};
    std::array<std::vector<Point>, max_seats> bites;
    for (std::uint32_t index = 0; index < balls_.size(); ++index) {
        if (const auto cell = land.fly(balls_[index], index)) {
            bites[team_of(balls_[index])].push_back(*cell);
        }
    }
    Kills taken{};
    for (const std::uint32_t team : {front.random_bits % 2, 1 - front.random_bits % 2}) {
        for (const Point cell : bites[team]) {
            taken[team] += land.take_around(cell, team);
        }
    }
    return taken;
}

} // namespace lifebreak
