#pragma once

#include "game/match_frame.hpp"
#include "game/playback.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace lifebreak {

/// Runs a match or a replay on a thread of its own, so that neither a large swarm nor a hung bot holds up the window.
/// Calls return at once and take effect in order. The caller supplies the time, so no frame rate changes an outcome.
class MatchHost {
public:
    /// A visitor runs on the host's thread, where it may read the match and its players.
    using Visitor = std::function<void(const Match&, const Players&)>;

    /// `on_frame` is called just before each new frame is published.
    explicit MatchHost(MatchBackend backend, std::function<void(const Match&)> on_frame = {});

    /// Plays a second of a match unseen, so that the first real one does not stall while shaders are compiled.
    void rehearse();
    /// Playing a match and watching a replay both replace whatever was running.
    void play(MatchSettings settings, std::function<Players()> make_players);
    void watch(Replay replay);

    /// Lets that much game time pass. Time that the machine cannot keep up with is dropped.
    void pass_time(double seconds);
    /// Drops the time that has not been played yet.
    void pause();
    void tick_once();
    /// Only a replay can seek.
    void seek(std::uint64_t tick);
    /// Only a live match can have its rule or its players changed.
    void set_rule(const Rule& rule);
    void reseat(std::function<Players()> make_players);
    void visit(Visitor visitor);

    /// Whether everything asked for was done within that time.
    bool wait_until_idle(std::chrono::microseconds patience);
    /// Null before the first match is ready.
    [[nodiscard]] std::shared_ptr<const MatchFrame> frame() const;
    /// How far the time given has got into the next tick, from 0 to 1.
    [[nodiscard]] double tick_fraction() const;
    /// Events and errors pile up until they are taken.
    [[nodiscard]] std::vector<GameEvent> take_events();
    [[nodiscard]] std::vector<std::string> take_errors();

private:
    void post(std::function<void()> job);
    void serve(const std::stop_token& stop);
    [[nodiscard]] bool has_work() const;
    /// The caller must hold the mutex.
    [[nodiscard]] std::function<void()> next_job();

    // These and the members up to the mutex belong to the host's thread.
    void close();
    [[nodiscard]] const Match* current() const;
    void play_one_tick(bool seeking);
    void publish();

    MatchBackend backend_;
    std::function<void(const Match&)> on_frame_;
    std::unique_ptr<Match> match_;
    Players players_;
    std::optional<Playback> playback_;
    std::shared_ptr<const MatchFrame> last_frame_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::function<void()>> jobs_;
    double ticks_owed_ = 0;
    std::optional<std::uint64_t> sought_tick_;
    bool working_ = false;
    std::shared_ptr<const MatchFrame> frame_;
    std::vector<GameEvent> events_;
    std::vector<std::string> errors_;

    std::jthread thread_;
};

} // namespace lifebreak
