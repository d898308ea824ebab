#include "game/paddle_match.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

constexpr int sting_ticks = 3 * ticks_per_second;
/// With no progress for this long, the player is sent help.
constexpr int stalemate_ticks = 12 * ticks_per_second;
/// With no return for this long, the balls count as trapped.
constexpr int trapped_ticks = 25 * ticks_per_second;

} // namespace

PaddleMatch::PaddleMatch(const MatchSettings& settings, const MatchBackend& backend, const Ruleset& ruleset)
    : Match{settings, ruleset}, layout_{layout_of(settings)}, wall_{backend.make_engine, layout_.rule, layout_.cells},
      collisions_{make_collisions(wall_.world().engine())},
      seats_(seats_taken(), Seat{.width = layout_.paddle_width, .lives = layout_.lives}), least_left_{left_to_goal()} {
    for (int seat = 0; seat < seats_taken(); ++seat) {
        hold_new_ball(seat);
    }
}

void PaddleMatch::lay_out(Layout layout, const EngineFactory& make_engine) {
    wall_ = Wall{make_engine, layout.rule, layout.cells, wall_.revision()};
    collisions_ = make_collisions(wall_.world().engine());
    layout_ = std::move(layout);
    balls_.clear();
    rally_ticks_ = ticks_since_progress_ = 0;
    least_left_ = left_to_goal();
    for (int seat = 0; seat < seats_taken(); ++seat) {
        Seat& mine = seats_[seat];
        mine = {.centre = mine.centre, .width = mine.width, .lives = mine.lives, .score = mine.score};
        hold_new_ball(seat);
    }
}

Court PaddleMatch::court() const {
    Court court = layout_.court;
    court.pace = std::min(unit + rally_ticks_ / layout_.ticks_per_speed_up, layout_.top_pace);
    court.pace = anyone_has(Power::slow) ? court.pace * 3 / 5 : court.pace;
    court.random_bits = random().bits();
    return court;
}

Paddle PaddleMatch::paddle(int seat) const {
    constexpr int clearance = paddle_clearance * unit;
    const int top = seat == 0 ? field_height * unit - clearance - shared::paddle_thickness : clearance;
    return {seats_.at(seat).centre - seats_.at(seat).width / 2, top, seats_.at(seat).width};
}

std::uint64_t PaddleMatch::left_to_goal() const {
    const Goal goal = layout_.goal.value_or(Goal{});
    const auto excess = [](std::uint64_t more, std::uint64_t less) { return more - std::min(more, less); };
    if (goal.kind == Goal::Kind::reduce) {
        return excess(wall_.population(), goal.amount);
    }
    return excess(goal.amount, goal.kind == Goal::Kind::destroy ? seats_[0].score : ticks() / ticks_per_second);
}

std::optional<Ending> PaddleMatch::advance(const Inputs& inputs) {
    ++rally_ticks_;
    for (int seat = 0; seat < seats_taken(); ++seat) {
        use_powers(seat);
        move_paddle(seat, inputs[seat]);
        carry_waiting_ball(seat);
    }
    move_balls();
    if (ticks() % layout_.ticks_per_generation == 0 && !anyone_has(Power::freeze)) {
        evolve_wall();
    }
    break_stalemates();
    return ending_reached();
}

void PaddleMatch::move_paddle(int seat, int target) {
    Seat& mine = seats_[seat];
    // A paddle moves no further than its own width in a tick, so that it cannot jump over a ball.
    const int speed = std::min(layout_.paddle_speed, mine.width);
    mine.centre += std::clamp(std::clamp(target, 0, field_width) * unit - mine.centre, -speed, speed);
    mine.centre = std::clamp(mine.centre, layout_.court.x.low + mine.width / 2, layout_.court.x.high - mine.width / 2);
}

Kills PaddleMatch::move_balls() {
    collisions_->set_balls(balls_);
    const Kills kills = collisions_->tick(court(), {paddle(0), paddle(seats_taken() - 1)});
    balls_ = collisions_->balls();
    wall_.count_kills(kills);

    std::vector<Ball> staying;
    std::vector<Ball> newcomers;
    for (std::size_t index = 0; index < balls_.size(); ++index) {
        if (resolve_contact(balls_[index], random().of(index), newcomers)) {
            staying.push_back(balls_[index]);
        }
    }
    balls_ = std::move(staying);
    balls_.insert(balls_.end(), newcomers.begin(), newcomers.end());

    for (int seat = 0; seat < seats_taken(); ++seat) {
        seats_[seat].score += kills[seat];
    }
    const bool short_of_balls = plain_ball_count() < seats_taken();
    for (GameEvent& event : events_) {
        Seat& loser = seats_[event.seat];
        // Alone, only the last ball costs a life; in a duel every ball does.
        if (event.kind == GameEvent::Kind::missed && (seats_taken() == 2 || plain_ball_count() == 0)) {
            event.kind = GameEvent::Kind::life_lost;
            loser.lives = std::max(loser.lives - 1, 0);
            rally_ticks_ = 0;
            if (short_of_balls && loser.serve_in == 0) {
                hold_new_ball(event.seat);
            }
        }
    }
    return kills;
}

bool PaddleMatch::resolve_contact(const Ball& ball, SeededRandom ball_random, std::vector<Ball>& newcomers) {
    const int team = team_of(ball);
    if (ball.met >= shared::met_cells) {
        add_event((ball.traits & shared::blasting_bit) != 0 ? GameEvent::Kind::blast : GameEvent::Kind::hit, team,
                  ball);
        events_.back().amount = ++hits_in_flight_;
        const auto falling = std::ranges::count_if(balls_, is_capsule) + std::ranges::count_if(newcomers, is_capsule);
        if (const auto power = ruleset().drops.roll(ball_random, static_cast<int>(falling))) {
            newcomers.push_back(capsule(*power, team, events_.back().x, events_.back().y));
        }
    }
    if (is_capsule(ball) && ball.met == shared::met_paddle) {
        add_event(GameEvent::Kind::caught, team, ball);
        grant(team, power_in(ball), newcomers);
    }
    if (!is_plain_ball(ball)) {
        return ball.met == shared::met_nothing;
    }
    if (ball.met == shared::met_paddle) {
        add_event(GameEvent::Kind::returned, team, ball);
        ticks_since_return_ = hits_in_flight_ = 0;
    }
    const bool at_bottom = ball.met == shared::met_border + shared::side_bottom;
    const bool missed = at_bottom || (ball.met == shared::met_border + shared::side_top && seats_taken() == 2);
    if (missed) {
        add_event(GameEvent::Kind::missed, at_bottom ? 0 : 1, ball);
        hits_in_flight_ = 0;
    } else if (ball.met >= shared::met_border && ball.met < shared::met_cells) {
        add_event(GameEvent::Kind::bounced, team, ball);
    }
    return !missed;
}

std::uint64_t PaddleMatch::evolve_wall() {
    const shared::Axis& columns = layout_.court.x;
    const shared::Axis& rows = layout_.court.y;
    const Paddle below = paddle(0);
    const bool reaches_paddle = rows.origin + (rows.count + 1) * rows.pitch > lowest_wall_edge * unit;
    const Wall::Spill spill =
        wall_.evolve((below.left - columns.origin) / columns.pitch, reaches_paddle ? below.width / columns.pitch : 0);
    if (spill.between_the_columns) {
        if (seats_[0].stung_for == 0) {
            events_.push_back({GameEvent::Kind::stung, 0, seats_[0].centre, below.top});
        }
        seats_[0].stung_for = sting_ticks;
    }
    if (wall_.population() < layout_.resow_below) {
        wall_.add(settings().game == Game::duel ? duel_soup(settings().density, random()) : layout_.cells);
    }
    return spill.cells;
}

void PaddleMatch::break_stalemates() {
    if (!layout_.breaks_stalemates) {
        return;
    }
    if (++ticks_since_return_ > trapped_ticks) {
        std::erase_if(balls_, is_plain_ball);
        for (int seat = 0; seat < seats_taken(); ++seat) {
            hold_new_ball(seat);
        }
    }
    ticks_since_progress_ = left_to_goal() < least_left_ ? 0 : ticks_since_progress_ + 1;
    least_left_ = std::min(least_left_, left_to_goal());
    if (layout_.goal && ticks_since_progress_ > 0 && ticks_since_progress_ % stalemate_ticks == 0) {
        // The capsules fall beside the paddle, so help must still be fetched.
        const int x = seats_[0].centre + (seats_[0].centre < field_width * unit / 2 ? 90 : -90) * unit;
        int height = 140 * unit;
        for (const Power power : ruleset().drops.stalemate_help) {
            balls_.push_back(capsule(power, 0, x, paddle(0).top - height));
            height += 30 * unit;
        }
    }
}

std::optional<Ending> PaddleMatch::ending_reached() const {
    if (layout_.goal && left_to_goal() == 0) {
        return Ending{wall_.population() == 0 ? "cleared" : "goal", 0};
    }
    if (std::ranges::any_of(seats_, [](const Seat& seat) { return seat.lives == 0; })) {
        return Ending{"lives", leader()};
    }
    return std::nullopt;
}

void PaddleMatch::add_state(StateHash& hash) const {
    hash.add_world(wall_.world());
    hash.add_balls(balls_);
    hash.add(rally_ticks_, ticks_since_return_, ticks_since_progress_, least_left_);
    for (const Seat& seat : seats_) {
        hash.add(seat.centre, seat.width, seat.serve_in, seat.stung_for);
        ruleset().add_timers(hash, seat.power_for);
    }
}

int PaddleMatch::plain_ball_count() const {
    return static_cast<int>(std::ranges::count_if(balls_, is_plain_ball));
}

void PaddleMatch::add_event(GameEvent::Kind kind, int seat, const Ball& ball) {
    const int half = size_in(layout_.court, ball) / 2;
    events_.push_back({kind, seat, ball.x + half, ball.y + half, power_in(ball)});
}

} // namespace lifebreak
