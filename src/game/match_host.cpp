#include "game/match_host.hpp"

#include "support/stopwatch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lifebreak {
namespace {

/// Ticks that run late are still shown this often.
constexpr double seconds_between_frames = 0.015;

} // namespace

MatchHost::MatchHost(MatchBackend backend, std::function<void(const Match&)> on_frame)
    : backend_{std::move(backend)}, on_frame_{std::move(on_frame)}, thread_{[this](const std::stop_token& stop) {
          serve(stop);
      }} {}

void MatchHost::rehearse() {
    post([this] { play_to_end(*start_match({.game = Game::classic, .tick_limit = ticks_per_second}, backend_), {}); });
}

void MatchHost::play(MatchSettings settings, std::function<Players()> make_players) {
    post([this, settings = std::move(settings), make_players = std::move(make_players)] {
        close();
        players_ = make_players();
        match_ = start_match(settings, backend_);
    });
}

void MatchHost::watch(Replay replay) {
    post([this, replay = std::move(replay)] {
        close();
        playback_.emplace(replay, backend_);
    });
}

void MatchHost::pass_time(double seconds) {
    const std::scoped_lock lock{mutex_};
    // After a stall the game must not race to catch up, so a backlog is never more than a few ticks.
    constexpr double longest_backlog = 4;
    ticks_owed_ = std::min(ticks_owed_, longest_backlog) + seconds * ticks_per_second;
    changed_.notify_all();
}

void MatchHost::pause() {
    const std::scoped_lock lock{mutex_};
    ticks_owed_ -= std::floor(ticks_owed_);
}

void MatchHost::tick_once() {
    post([this] { play_one_tick(false); });
}

void MatchHost::seek(std::uint64_t tick) {
    const std::scoped_lock lock{mutex_};
    sought_tick_ = tick;
    changed_.notify_all();
}

void MatchHost::set_rule(const Rule& rule) {
    post([this, rule] {
        if (match_) {
            match_->set_rule(rule);
        }
    });
}

void MatchHost::reseat(std::function<Players()> make_players) {
    post([this, make_players = std::move(make_players)] {
        if (match_) {
            players_ = make_players();
        }
    });
}

void MatchHost::visit(Visitor visitor) {
    post([this, visitor = std::move(visitor)] {
        if (current() != nullptr) {
            visitor(*current(), players_);
        }
    });
}

bool MatchHost::wait_until_idle(std::chrono::microseconds patience) {
    std::unique_lock lock{mutex_};
    return changed_.wait_for(lock, patience, [&] { return !working_ && !has_work(); });
}

std::shared_ptr<const MatchFrame> MatchHost::frame() const {
    const std::scoped_lock lock{mutex_};
    return frame_;
}

double MatchHost::tick_fraction() const {
    const std::scoped_lock lock{mutex_};
    return working_ ? 1 : std::min(ticks_owed_, 1.0);
}

std::vector<GameEvent> MatchHost::take_events() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(events_, {});
}

std::vector<std::string> MatchHost::take_errors() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(errors_, {});
}

void MatchHost::post(std::function<void()> job) {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

bool MatchHost::has_work() const {
    return !jobs_.empty() || sought_tick_ || ticks_owed_ >= 1;
}

std::function<void()> MatchHost::next_job() {
    if (!jobs_.empty()) {
        std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        return job;
    }
    if (!sought_tick_) {
        ticks_owed_ -= 1;
        return [this] { play_one_tick(false); };
    }
    // A seek goes a tick at a time, so that a newer one can take its place.
    if (playback_ && playback_->match().ticks() > *sought_tick_) {
        return [this] {
            last_frame_.reset();
            playback_->rewind();
        };
    }
    if (!playback_ || playback_->finished() || playback_->match().ticks() == *sought_tick_) {
        sought_tick_.reset();
    }
    return [this, arrived = !sought_tick_] {
        if (!arrived) {
            play_one_tick(true);
        }
    };
}

void MatchHost::serve(const std::stop_token& stop) {
    Stopwatch since_frame;
    std::unique_lock lock{mutex_};
    const auto unlocked = [&](const std::function<void()>& work) {
        lock.unlock();
        try {
            work();
            lock.lock();
        } catch (const std::exception& error) {
            lock.lock();
            errors_.emplace_back(error.what());
            sought_tick_.reset();
        }
    };
    while (changed_.wait(lock, stop, [&] { return has_work(); }) && !stop.stop_requested()) {
        working_ = true;
        unlocked(next_job());
        // A quick seek shows only where it arrives.
        if (!has_work() || since_frame.seconds() > (sought_tick_ ? 20 : 1) * seconds_between_frames) {
            unlocked([&] { publish(); });
            since_frame = {};
        }
        working_ = false;
        changed_.notify_all();
    }
}

void MatchHost::close() {
    players_.clear();
    match_.reset();
    playback_.reset();
    last_frame_.reset();
}

const Match* MatchHost::current() const {
    return playback_ ? &playback_->match() : match_.get();
}

void MatchHost::play_one_tick(bool seeking) {
    if (current() == nullptr || current()->ending() || (playback_ && playback_->finished())) {
        return;
    }
    if (playback_) {
        playback_->tick();
    } else {
        play_tick(*match_, players_);
    }
    if (!seeking) {
        const std::scoped_lock lock{mutex_};
        events_.insert(events_.end(), current()->events().begin(), current()->events().end());
    }
    if (playback_ && playback_->finished()) {
        playback_->verify();
    }
}

void MatchHost::publish() {
    if (const Match* match = current()) {
        MatchFrame frame = frame_of(*match, players_, last_frame_.get());
        if (playback_) {
            frame.players = playback_->player_results();
            frame.recorded_ticks = playback_->replay().result.ticks;
            if (playback_->finished() && !frame.ending) {
                frame.ending = Ending{.reason = playback_->replay().result.end};
            }
        }
        if (on_frame_) {
            on_frame_(*match);
        }
        last_frame_ = std::make_shared<const MatchFrame>(std::move(frame));
    }
    const std::scoped_lock lock{mutex_};
    frame_ = last_frame_;
}

} // namespace lifebreak
