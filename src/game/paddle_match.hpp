#pragma once

#include "game/layout.hpp"
#include "game/match.hpp"
#include "game/powers.hpp"
#include "game/wall.hpp"

namespace lifebreak {

/// One end of the field. Lengths are 256ths of a field unit, and times are ticks to go.
struct Seat {
    /// The x of the paddle's centre.
    int centre = field_width * unit / 2;
    int width = 0;
    int lives = 0;
    std::uint64_t score = 0;
    /// Ticks until this seat's waiting ball is served; 0 if it has none.
    int serve_in = 0;
    /// Ticks for which the paddle stays narrow, because a cell fell on it.
    int stung_for = 0;
    PowerTimers power_for{};

    [[nodiscard]] bool has(Power power) const { return power_for[static_cast<std::size_t>(power)] > 0; }
};

/// The rules of `classic`, `living` and `duel`, which the campaign builds on.
class PaddleMatch : public Match {
public:
    PaddleMatch(const MatchSettings& settings, const MatchBackend& backend)
        : PaddleMatch{settings, backend, ruleset_of(settings.game)} {}
    /// A replay names only the game, so a match under any ruleset but the game's own cannot be played back.
    PaddleMatch(const MatchSettings& settings, const MatchBackend& backend, const Ruleset& ruleset);

    [[nodiscard]] Standing standing(int side) const override { return {seats_.at(side).score, seats_.at(side).lives}; }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    /// The layout's court, with this tick's pace and random bits.
    [[nodiscard]] Court court() const;
    [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }
    [[nodiscard]] Paddle paddle(int seat) const;
    /// Laser bolts and capsules are among the balls. A ball that waits to be served has no velocity.
    [[nodiscard]] const std::vector<Ball>& balls() const { return balls_; }
    [[nodiscard]] const Wall& wall() const { return wall_; }
    /// Cells or seconds that still stand between the player and the goal.
    [[nodiscard]] std::uint64_t left_to_goal() const;

protected:
    std::optional<Ending> advance(const Inputs& inputs) override;
    void change_rule(const Rule& rule) override { wall_.set_rule(rule); }
    void add_state(StateHash& hash) const override;

    /// Replaces the wall and all that flies. Scores and lives stay.
    void lay_out(Layout layout, const EngineFactory& make_engine);
    void move_paddle(int seat, int target);
    Kills move_balls();
    /// Applies the game's rules to what a ball met, and returns whether the ball stays in play.
    bool resolve_contact(const Ball& ball, SeededRandom ball_random, std::vector<Ball>& newcomers);
    /// Returns how many cells left the wall at its bottom.
    std::uint64_t evolve_wall();
    void break_stalemates();
    [[nodiscard]] std::optional<Ending> ending_reached() const;

    // Serving is defined in serving.cpp.
    [[nodiscard]] Ball ball_on_paddle(int seat) const;
    void hold_new_ball(int seat);
    void carry_waiting_ball(int seat);

    // The effects of power-ups are defined in power_ups.cpp.
    void use_powers(int seat);
    void grant(int seat, Power power, std::vector<Ball>& newcomers);
    [[nodiscard]] bool anyone_has(Power power) const;
    [[nodiscard]] Ball capsule(Power power, int seat, int centre_x, int centre_y) const;

    [[nodiscard]] SeededRandom random() const { return SeededRandom{settings().seed}.of(ticks()); }
    [[nodiscard]] int seats_taken() const { return layout_.court.paddle_count; }
    [[nodiscard]] int plain_ball_count() const;
    void add_event(GameEvent::Kind kind, int seat, const Ball& ball);

    Layout layout_;
    Wall wall_;
    std::unique_ptr<Collisions> collisions_;
    std::vector<Seat> seats_;
    std::vector<Ball> balls_;
    /// Hits since a ball last left a paddle, which only events report.
    int hits_in_flight_ = 0;
    int rally_ticks_ = 0;
    int ticks_since_return_ = 0;
    int ticks_since_progress_ = 0;
    std::uint64_t least_left_ = 0;
};

/// The direction in y in which a seat sends the ball.
[[nodiscard]] constexpr int forwards_from(int seat) {
    return seat == 0 ? -1 : 1;
}

[[nodiscard]] constexpr int size_in(const Court& court, const Ball& ball) {
    return is_capsule(ball) ? shared::capsule_size : court.ball_size;
}

} // namespace lifebreak
