#include "ui/arena/territory_session.hpp"

namespace lifebreak {

TerritorySession::TerritorySession(Shell& shell)
    : shell_{shell}, seats_{BotSeat{Game::territory, "builtin:backtracker"},
                            BotSeat{Game::territory, default_bot(Game::territory)}},
      match_{shell, {}, [this](const Match& match) { publish(match); }} {}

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
        // A bot that was saved plays again on the same seed, so that its author sees what the change did.
        if (!match_.watching() && seat.reload_if_saved(ui)) {
            const bool paused = !match_.running() && !match_.over();
            set_up(seed_);
            if (!paused) {
                proceed();
            }
            shell_.notify("Reloaded " + seat.bot().name);
        }
    }
    match_.update(ui, static_cast<double>(rounds_a_second_) / ticks_per_second);
    if (match_.over() && match_.running()) {
        pause();
    }
}

void TerritorySession::set_up(std::uint64_t seed) {
    MatchSettings settings = default_settings(Game::territory);
    settings.seed = seed_ = seed;
    match_.play(settings, [first = seats_[0].next_player(settings, 0), second = seats_[1].next_player(settings, 1)] {
        Players players;
        players.push_back(first());
        players.push_back(second());
        return players;
    });
}

void TerritorySession::watch(Replay replay) {
    dismiss_bots();
    seed_ = replay.settings.seed;
    recorded_logs_ = replay.bot_logs;
    match_.watch(std::move(replay));
}

void TerritorySession::restart() {
    if (match_.watching()) {
        match_.rewind();
    } else {
        set_up(seed_);
    }
}

void TerritorySession::proceed() {
    if (match_.running()) {
        pause();
        return;
    }
    if (match_.over()) {
        restart();
    }
    match_.resume();
}

void TerritorySession::dismiss_bots() {
    std::ranges::for_each(seats_, &BotSeat::dismiss);
}

} // namespace lifebreak
