#include "game/campaign_match.hpp"

#include <algorithm>
#include <cmath>

namespace lifebreak {
namespace {

constexpr int level_clock_ticks = 180 * ticks_per_second;
constexpr int points_per_second_left = 10;
/// The nth link of a shot's chain is worth n points, up to this.
constexpr int most_points_per_link = 50;
constexpr int points_per_stray_link = 5;
constexpr int least_ticks_between_levels = 150;

} // namespace

int CampaignStatus::ticks_left() const {
    return level_clock_ticks - level_ticks % level_clock_ticks;
}

Point serve_velocity(int aim, int speed) {
    const std::int64_t across = std::clamp(aim, 0, field_width) - field_width / 2;
    // A square root is correctly rounded on every machine, so this is as repeatable as whole numbers are.
    const auto length = static_cast<std::int64_t>(
        std::sqrt(static_cast<double>(across * across + std::int64_t{aim_height} * aim_height)));
    return {speed * across / length, -std::int64_t{speed} * aim_height / length};
}

CampaignMatch::CampaignMatch(const MatchSettings& settings, const MatchBackend& backend)
    : PaddleMatch{settings, backend}, make_engine_{backend.make_engine} {
    seats_[0].score = settings.campaign.score;
    begin_level(0);
}

Standing CampaignMatch::standing(int side) const {
    Standing standing = PaddleMatch::standing(side);
    standing.level = settings().campaign.first_number + status_.index;
    return standing;
}

void CampaignMatch::begin_level(int index) {
    status_ = {.index = index, .opening_score = seats_[0].score, .opening_lives = seats_[0].lives};
    if (index > 0) {
        lay_out(campaign_layout(level(), seats_[0].lives), make_engine_);
    }
    forget_chains();
    const int limit = level().campaign.limit;
    status_.limit = limit > 0 ? limit : 2 * static_cast<int>(wall_.population());
    status_.links_to_pay.fill(count_solid(cells_));
}

void CampaignMatch::forget_chains() {
    cells_ = wall_.cells();
    chains_.emplace(make_engine_, wall_.world().rule(), cells_.size(), layout_.ticks_per_generation);
}

void CampaignMatch::change_rule(const Rule& rule) {
    wall_.set_rule(rule);
    forget_chains();
}

std::optional<Ending> CampaignMatch::advance(const Inputs& inputs) {
    const bool serve = inputs[0] >= serve_input;
    const int target = serve ? inputs[0] - serve_input : inputs[0];
    use_powers(0);
    if (status_.time_bonus) {
        move_paddle(0, target);
        return wind_down();
    }
    if (holding()) {
        hold_or_serve(target, serve);
    } else {
        ++rally_ticks_;
        move_paddle(0, target);
    }
    if (!status_.begun) {
        return std::nullopt;
    }
    ++status_.level_ticks;
    follow_balls(move_balls());
    evolve();
    break_stalemates();
    if (left_to_goal() == 0 && seats_[0].lives > 0) {
        reach_goal();
    } else if (static_cast<int>(wall_.population()) + status_.escaped >= status_.limit ||
               status_.level_ticks % level_clock_ticks == 0) {
        suffer_overrun();
    }
    return seats_[0].lives == 0 ? std::optional{Ending{.reason = "lives"}} : std::nullopt;
}

void CampaignMatch::hold_or_serve(int target, bool serve) {
    Seat& seat = seats_[0];
    status_.aim = std::clamp(target, 0, field_width);
    move_paddle(0, field_width / 2);
    Ball& ball = *std::ranges::find(balls_, 0, &Ball::vy);
    ball.x = ball_on_paddle(0).x;
    seat.serve_in = serve && seat.centre == field_width * unit / 2 ? 0 : seat.serve_in - 1;
    if (seat.serve_in == 0) {
        const Point velocity = serve_velocity(status_.aim, layout_.court.return_speed);
        ball.vx = static_cast<int>(velocity.x);
        ball.vy = static_cast<int>(velocity.y);
        ball.traits |= shot_bit;
        add_event(GameEvent::Kind::served, 0, ball);
        status_.begun = true;
        ticks_since_return_ = 0;
    }
}

void CampaignMatch::follow_balls(Kills kills) {
    Chain chain{.length = static_cast<int>(kills[0])};
    for (const GameEvent& event : events_) {
        if (event.kind == GameEvent::Kind::hit || event.kind == GameEvent::Kind::blast) {
            chain.place = {event.x, event.y};
        } else if (event.kind == GameEvent::Kind::life_lost) {
            status_.multiplier = 1;
        }
    }
    for (Ball& ball : balls_) {
        const bool went_wide = ball.met == shared::met_border + shared::side_top;
        if (ball.met == shared::met_paddle) {
            ball.traits |= shot_bit;
        } else if ((ball.traits & shot_bit) != 0 && (went_wide || ball.met >= shared::met_cells)) {
            ball.traits &= ~shot_bit;
            chain.shot = chain.shot || !went_wide;
            status_.multiplier = went_wide ? 1 : status_.multiplier;
        }
    }
    if (kills[0] > 0) {
        chains_->add_hit(std::exchange(cells_, wall_.cells()), chain);
    }
}

void CampaignMatch::evolve() {
    if (ticks() % layout_.ticks_per_generation == 0) {
        status_.escaped += static_cast<int>(evolve_wall());
        cells_ = wall_.cells();
        chains_->follow(cells_, [this](Chain& chain, int new_links) { score(chain, new_links); });
    }
}

void CampaignMatch::score(Chain& chain, int new_links) {
    for (int link = chain.links - new_links + 1; link <= chain.links; ++link) {
        if (int& links_to_pay = status_.links_to_pay.at(chain.shot ? 1 : 0); links_to_pay > 0) {
            --links_to_pay;
            const int points =
                chain.shot ? std::min(link, most_points_per_link) * status_.multiplier : points_per_stray_link;
            chain.points += points;
            seats_[0].score += points;
        }
        if (chain.shot && link == good_chain_links) {
            status_.multiplier = std::min(status_.multiplier + 1, most_multiplier);
        }
    }
    if (chain.shot && chain.ended && chain.links < good_chain_links) {
        status_.multiplier = 1;
    }
    if (chain.links > 0) {
        events_.push_back({.kind = new_links > 0 ? GameEvent::Kind::link : GameEvent::Kind::chain_ended,
                           .x = static_cast<int>(chain.place.x),
                           .y = static_cast<int>(chain.place.y),
                           .amount = new_links > 0 ? chain.length : chain.points});
    }
}

void CampaignMatch::suffer_overrun() {
    events_.push_back({GameEvent::Kind::overrun});
    seats_[0].lives = std::max(seats_[0].lives - 1, 0);
    if (seats_[0].lives == 0) {
        return;
    }
    status_.escaped = 0;
    status_.multiplier = 1;
    rally_ticks_ = 0;
    // Progress is kept, but a wall that has grown is cut back to how it began.
    if (wall_.population() > census_of(layout_.cells).population) {
        wall_.add(layout_.cells, Blend::replace);
        forget_chains();
    }
    balls_.clear();
    hold_new_ball(0);
}

void CampaignMatch::reach_goal() {
    status_.time_bonus =
        std::max(level_clock_ticks - status_.level_ticks, 0) / ticks_per_second * points_per_second_left;
    Seat& seat = seats_[0];
    seat.score += *status_.time_bonus;
    seat.lives += level().campaign.boss && seat.lives < 99 ? 1 : 0;
    seat.serve_in = 0;
    seat.power_for = {};
    balls_.clear();
    events_.push_back({GameEvent::Kind::level_won});
}

std::optional<Ending> CampaignMatch::wind_down() {
    evolve();
    if (++status_.ticks_since_goal < least_ticks_between_levels || !chains_->empty()) {
        return std::nullopt;
    }
    if (status_.index + 1 == std::ssize(settings().campaign.levels)) {
        return Ending{"finished", 0};
    }
    begin_level(status_.index + 1);
    return std::nullopt;
}

void CampaignMatch::add_state(StateHash& hash) const {
    PaddleMatch::add_state(hash);
    hash.add(status_.index, status_.begun, status_.level_ticks, status_.aim, status_.escaped, status_.multiplier,
             status_.links_to_pay[0], status_.links_to_pay[1], status_.time_bonus.value_or(-1),
             status_.ticks_since_goal);
    chains_->add_state(hash);
}

} // namespace lifebreak
