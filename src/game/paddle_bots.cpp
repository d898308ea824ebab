#include "game/paddle_bots.hpp"

#include "game/observation.hpp"
#include "game/seeded_random.hpp"
#include "patterns/library.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <algorithm>
#include <cmath>

namespace lifebreak {
namespace {

struct Skill {
    /// The bot chooses where to go only this often.
    int reaction_ticks;
    /// How fast the bot moves its paddle, in field units a tick.
    double hand_speed;
    /// How far off its guess of a landing place may be, in field units.
    int error;
    /// Whether it allows for bounces off the sides, aims at cells and goes for capsules.
    bool plans;
};

/// In the order of `paddle_bot_names`.
constexpr auto skills =
    std::to_array<Skill>({{1, 0, 0, false}, {16, 3.5, 32, false}, {9, 7, 38, true}, {1, 60, 0, true}});

struct Arrival {
    double x;
    double ticks;
};

/// Where something on its way down will reach the paddle's line, if nothing but the sides is in the way.
std::optional<Arrival> arrival_of(const Observation::Flying& flight, double size, const Observation::Side& paddle) {
    const double half_thickness = 0.5 * shared::paddle_thickness / unit;
    if (flight.vy <= 0 || flight.y - size / 2 > paddle.y + half_thickness) {
        return std::nullopt;
    }
    const double ticks = std::max(0.0, (paddle.y - half_thickness - size / 2 - flight.y) / flight.vy);
    const double left = field_border + size / 2;
    const double span = field_width - 2 * left;
    return Arrival{left + std::abs(std::remainder(flight.x + flight.vx * ticks - left, 2 * span)), ticks};
}

class PaddleBot final : public PaddlePlayer {
public:
    PaddleBot(std::string_view name, Skill skill, SeededRandom random) : name_{name}, skill_{skill}, random_{random} {}

    [[nodiscard]] std::string name() const override { return std::string{builtin_prefix} + name_; }

private:
    void see(const Observation& seen) override {
        if (seen.tick % skill_.reaction_ticks == 0) {
            wanted_x_ = choose(seen) + random_.of(seen.tick / ticks_per_second).between(-skill_.error, skill_.error);
        }
        target_ = seen.own.x + std::clamp(wanted_x_ - seen.own.x, -skill_.hand_speed, skill_.hand_speed);
    }

    std::optional<double> target() override { return target_; }

    double choose(const Observation& seen) {
        const double speed = std::min(skill_.hand_speed, seen.paddle_speed);
        const auto ticks_to_cover = [&](double from, double to) {
            return std::max(0.0, std::abs(to - from) - seen.own.width / 2) / speed;
        };
        std::optional<Arrival> urgent;
        double urgent_ball_x = field_width / 2.0;
        for (const Observation::Flying& ball : seen.balls) {
            const auto arrival = arrival_of(ball, seen.ball_size, seen.own);
            if (arrival && (!urgent || arrival->ticks < urgent->ticks)) {
                urgent = arrival;
                urgent_ball_x = ball.x;
            }
        }
        if (!skill_.plans) {
            return urgent_ball_x;
        }
        for (const Observation::Capsule& capsule : seen.capsules) {
            const auto arrival = arrival_of(capsule.flight, 1.0 * shared::capsule_size / unit, seen.own);
            if (arrival && arrival->ticks < ticks_to_cover(seen.own.x, arrival->x) + 15 &&
                (!urgent || arrival->ticks + ticks_to_cover(arrival->x, urgent->x) + 6 < urgent->ticks)) {
                return arrival->x;
            }
        }
        if (!urgent) {
            aim_.reset();
            return field_width / 2.0;
        }
        return urgent->x - lean_for(seen, urgent->x) * (seen.own.width + seen.ball_size) / 2;
    }

    /// How far off the paddle's middle to take the ball, from -1 to 1, so that it flies at a live cell.
    double lean_for(const Observation& seen, double from_x) {
        if (!aim_) {
            aim_ = pick_aim(seen);
        }
        // A lean of t leaves at a slope of 0.87 t / (1 - t^2 / 2); this is that, solved for t.
        const double slope = (aim_->x - from_x) / std::max(seen.own.y - aim_->y, 1.0);
        const double lean = 2 * slope / (0.87 + std::sqrt(0.87 * 0.87 + 2 * slope * slope));
        return std::clamp(lean, -0.7, 0.7);
    }

    [[nodiscard]] Observation::Flying pick_aim(const Observation& seen) const {
        const Observation::Bricks& wall = seen.wall;
        const Grid cells = wall.cells();
        Observation::Flying aim{.x = field_width / 2.0};
        int candidates = 0;
        for (std::int64_t x = 0; x < cells.size().width; ++x) {
            std::int64_t y = cells.size().height - 1;
            while (y >= 0 && cells.at({x, y}) != 1) {
                --y;
            }
            // Each column's lowest cell has the same chance.
            if (y >= 0 && random_.of(seen.tick).of(x).between(1, ++candidates) == 1) {
                aim = {.x = wall.x + static_cast<double>(x) * wall.pitch_x + wall.width / 2,
                       .y = wall.y + static_cast<double>(y) * wall.pitch_y + wall.height};
            }
        }
        return aim;
    }

    std::string name_;
    Skill skill_;
    SeededRandom random_;
    double wanted_x_ = 0;
    double target_ = 0;
    /// The cell that the bot aims at, chosen once for each ball that comes down.
    std::optional<Observation::Flying> aim_;
};

} // namespace

std::unique_ptr<Player> make_paddle_bot(std::string_view name, std::uint64_t seed, int seat) {
    const auto* found = std::ranges::find(paddle_bot_names, name);
    if (found == paddle_bot_names.end()) {
        throw InputError("there is no built-in bot " + in_quotes(name) +
                         " for the paddle games; choose still, easy, medium or hard");
    }
    return std::make_unique<PaddleBot>(name, skills.at(found - paddle_bot_names.begin()), SeededRandom{~seed}.of(seat));
}

} // namespace lifebreak
