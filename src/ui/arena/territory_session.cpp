#include "ui/arena/territory_session.hpp"

namespace lifebreak {

TerritorySession::TerritorySession(Shell& shell)
    : shell_{shell}, seats_{BotSeat{Game::territory, "builtin:backtracker"},
                            BotSeat{Game::territory, default_bot(Game::territory)}},
      host_{{}, [this](const Match& match) { publish(match); }} {}

void TerritorySession::publish(const Match& match) {
    const auto& territory = dynamic_cast<const TerritoryMatch&>(match);
    TerritoryFrame field{match.ticks(), territory.cells(), {territory.walker(0).place, territory.walker(1).place}};
    const std::scoped_lock lock{field_mutex_};
    field_ = std::make_shared<const TerritoryFrame>(std::move(field));
}

std::shared_ptr<const TerritoryFrame> TerritorySession::field() const {
    const std::scoped_lock lock{field_mutex_};
    return field_;
}

void TerritorySession::update(Kit& ui) {
    for (BotSeat& seat : seats_) {
        // On the same seed, so that the author sees what the change did.
        if (!watching_ && seat.reload_if_saved(ui)) {
            set_up(seed_);
            proceed();
            shell_.notify("Reloaded " + seat.bot().name);
        }
    }
    if (running_ && was_running_) {
        constexpr double longest_frame = 0.25;
        host_.pass_time(std::min<double>(ImGui::GetIO().DeltaTime, longest_frame) * rounds_a_second_ /
                        ticks_per_second);
    }
    const bool idle = host_.wait_until_idle(std::chrono::milliseconds{4});
    if (!idle || running_) {
        ui.animate();
    }
    setting_up_ = setting_up_ && !idle;
    was_running_ = running_ && !setting_up_;
    frame_ = host_.frame();
    for (const std::string& error : host_.take_errors()) {
        pause();
        shell_.notify(error, NoticeKind::failure);
    }
    if (over()) {
        pause();
    }
}

void TerritorySession::set_up(std::uint64_t seed) {
    MatchSettings settings = default_settings(Game::territory);
    settings.seed = seed_ = seed;
    pause();
    watching_ = false;
    setting_up_ = true;
    host_.play(settings, [first = seats_[0].next_player(settings, 0), second = seats_[1].next_player(settings, 1)] {
        Players players;
        players.push_back(first());
        players.push_back(second());
        return players;
    });
    shell_.wake();
}

void TerritorySession::watch(Replay replay) {
    pause();
    dismiss_bots();
    seed_ = replay.settings.seed;
    watching_ = setting_up_ = true;
    host_.watch(std::move(replay));
    shell_.wake();
}

void TerritorySession::restart() {
    if (watching_) {
        pause();
        setting_up_ = true;
        seek(0);
    } else {
        set_up(seed_);
    }
}

void TerritorySession::proceed() {
    if (running_) {
        pause();
        return;
    }
    if (over()) {
        restart();
    }
    running_ = true;
    shell_.wake();
}

void TerritorySession::pause() {
    running_ = was_running_ = false;
    host_.pause();
}

void TerritorySession::step() {
    pause();
    host_.tick_once();
    shell_.wake();
}

void TerritorySession::seek(std::uint64_t round) {
    host_.seek(round);
    shell_.wake();
}

void TerritorySession::dismiss_bots() {
    std::ranges::for_each(seats_, &BotSeat::dismiss);
}

} // namespace lifebreak
