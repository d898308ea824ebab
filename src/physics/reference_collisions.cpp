#include "physics/reference_collisions.hpp"

#include <algorithm>
#include <cstdlib>

namespace lifebreak {
namespace {

bool share_area(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/// The field during one tick. Cells are numbered as if the wall went on for ever.
class PlainField {
public:
    PlainField(ByteCells& world, const Court& court, const Paddles& paddles)
        : world_{world}, court_{court}, paddles_{paddles} {}

    /// Returns the cells that the ball has hit, as a rectangle of columns and rows.
    Rect fly(Ball& ball, std::uint32_t index) const {
        ball.met = shared::met_nothing;
        meet_paddles(ball, index);
        Size to_go{std::abs(ball.vx) * court_.pace / unit, std::abs(ball.vy) * court_.pace / unit};
        Rect hit;
        for (auto steps = divide_up(std::max(to_go.width, to_go.height), court_.longest_step); steps > 0; --steps) {
            const Size step{to_go.width / steps, to_go.height / steps};
            to_go = {to_go.width - step.width, to_go.height - step.height};
            for (const Point move : {Point{ball.vx > 0 ? step.width : -step.width, 0},
                                     Point{0, ball.vy > 0 ? step.height : -step.height}}) {
                if (ball.met == shared::met_nothing && move != Point{}) {
                    hit = slide(ball, move);
                    meet_paddles(ball, index);
                }
            }
        }
        return ball.met >= shared::met_cells ? hit : Rect{};
    }

    std::uint32_t kill(Rect cells) {
        std::uint32_t killed = 0;
        for (std::int64_t y = cells.y; y < cells.y + cells.height; ++y) {
            for (std::int64_t x = cells.x; x < cells.x + cells.width; ++x) {
                if (is_solid({x, y})) {
                    world_.set({x, y}, 0);
                    ++killed;
                }
            }
        }
        return killed;
    }

private:
    [[nodiscard]] bool torus() const { return court_.paddle_count == 0; }

    [[nodiscard]] bool is_solid(Point cell) const {
        const bool exists = torus() || share_area(Rect::at(cell, {1, 1}), {0, 0, court_.x.count, court_.y.count});
        return exists && world_.at(cell) == 1;
    }

    [[nodiscard]] Rect box_of(const Ball& ball) const {
        const int size = (ball.traits & shared::capsule_bit) != 0 ? shared::capsule_size : court_.ball_size;
        return {ball.x, ball.y, size, size};
    }

    [[nodiscard]] Rect brick_at(Point cell) const {
        return {court_.x.origin + cell.x * court_.x.pitch, court_.y.origin + cell.y * court_.y.pitch, court_.x.brick,
                court_.y.brick};
    }

    /// The bricks, live or dead, that `after` overlaps and `before` does not.
    [[nodiscard]] std::vector<Point> bricks_entered(Rect before, Rect after) const {
        const Point near{(after.x - court_.x.origin) / court_.x.pitch, (after.y - court_.y.origin) / court_.y.pitch};
        std::vector<Point> entered;
        for (std::int64_t y = near.y - 1; y <= near.y + after.height / court_.y.pitch + 1; ++y) {
            for (std::int64_t x = near.x - 1; x <= near.x + after.width / court_.x.pitch + 1; ++x) {
                if (share_area(after, brick_at({x, y})) && !share_area(before, brick_at({x, y}))) {
                    entered.push_back({x, y});
                }
            }
        }
        return entered;
    }

    /// Moves along one axis until something is in the way, and returns the cells that were hit.
    Rect slide(Ball& ball, Point move) const {
        const std::uint32_t side = move.x < 0   ? shared::side_left
                                   : move.x > 0 ? shared::side_right
                                   : move.y < 0 ? shared::side_top
                                                : shared::side_bottom;
        const Rect before = box_of(ball);
        const Rect wanted = Rect::at({before.x + move.x, before.y + move.y}, before.size());
        Rect after = inside_borders(wanted, move);
        if (after != wanted) {
            ball.met = shared::met_border + side;
        }

        Rect hit;
        const std::vector<Point> entered = bricks_entered(before, after);
        if ((ball.traits & shared::capsule_bit) == 0 &&
            std::ranges::any_of(entered, [&](Point cell) { return is_solid(cell); })) {
            ball.met = shared::met_cells + side;
            after = touching(after, brick_at(entered.front()), side);
            const int blast = (ball.traits & shared::blasting_bit) != 0 ? court_.blast_radius : 0;
            hit = {entered.front().x - blast, entered.front().y - blast,
                   entered.back().x - entered.front().x + 1 + 2 * blast,
                   entered.back().y - entered.front().y + 1 + 2 * blast};
        }

        ball.x = static_cast<int>(torus() ? wrapped(after.x, court_.x.high) : after.x);
        ball.y = static_cast<int>(torus() ? wrapped(after.y, court_.y.high) : after.y);
        const bool pierces = !hit.empty() && (ball.traits & shared::piercing_bit) != 0;
        if (ball.met != shared::met_nothing && !pierces) {
            (move.x != 0 ? ball.vx : ball.vy) *= -1;
        }
        return hit;
    }

    [[nodiscard]] Rect inside_borders(Rect box, Point move) const {
        if (!torus() && move.x != 0) {
            box.x = std::clamp<std::int64_t>(box.x, court_.x.low, court_.x.high - box.width);
        } else if (!torus()) {
            box.y = std::clamp<std::int64_t>(box.y, court_.y.low, court_.y.high - box.height);
        }
        return box;
    }

    /// `box` moved so that its `side` touches `brick`.
    static Rect touching(Rect box, Rect brick, std::uint32_t side) {
        if (side == shared::side_left) {
            box.x = brick.x + brick.width;
        } else if (side == shared::side_right) {
            box.x = brick.x - box.width;
        } else if (side == shared::side_top) {
            box.y = brick.y + brick.height;
        } else {
            box.y = brick.y - box.height;
        }
        return box;
    }

    void meet_paddles(Ball& ball, std::uint32_t index) const {
        for (int seat = 0; seat < court_.paddle_count; ++seat) {
            const Paddle& held = paddles_[seat];
            const Rect paddle{held.left, held.top, held.width, shared::paddle_thickness};
            const Rect box = box_of(ball);
            if (!share_area(box, paddle)) {
                continue;
            }
            // From -1 at the paddle's left end to 1 at its right, in 256ths, rounded down.
            const std::int64_t reach = paddle.width + box.width;
            const std::int64_t exact_lean = (box.x + box.width - paddle.x) * 2 * unit / reach - unit;
            const std::int64_t wobble = std::int64_t{shared::scramble(court_.random_bits + index) % 16} - 8;
            const auto lean = static_cast<int>(std::clamp<std::int64_t>(exact_lean + wobble, -unit, unit));

            constexpr int sine_of_60_degrees = 222;
            const int away = court_.return_speed - court_.return_speed * (lean * lean / unit) / unit / 2;
            ball.vx = court_.return_speed * lean / unit * sine_of_60_degrees / unit;
            ball.vy = seat == 0 ? -away : away;
            ball.y = static_cast<int>(touching(box, paddle, seat == 0 ? shared::side_bottom : shared::side_top).y);
            ball.traits += seat - team_of(ball);
            ball.met = shared::met_paddle;
        }
    }

    ByteCells& world_;
    const Court& court_;
    const Paddles& paddles_;
};

} // namespace

Kills ReferenceCollisions::tick(const Court& court, const Paddles& paddles) {
    PlainField field{*world_, court, paddles};
    std::array<std::vector<Rect>, max_seats> hits;
    for (std::uint32_t index = 0; index < balls_.size(); ++index) {
        const Rect hit = field.fly(balls_[index], index);
        if (!hit.empty()) {
            hits[team_of(balls_[index])].push_back(hit);
        }
    }
    Kills kills{};
    const std::uint32_t favoured = court.random_bits % 2;
    for (const std::uint32_t team : {favoured, 1 - favoured}) {
        for (const Rect& hit : hits[team]) {
            kills[team] += field.kill(hit);
        }
    }
    return kills;
}

} // namespace lifebreak
