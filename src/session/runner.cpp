#include "session/runner.hpp"

#include <utility>

namespace lifebreak {
namespace {

void describe_world(const Simulation& world, WorldStatus& status) {
    status.size = world.size();
    status.rule = world.rule();
    status.engine = world.engine()->info();
    status.comments = world.comments();
    status.generation = world.generation();
}

std::optional<double> sooner(std::optional<double> one, std::optional<double> other) {
    if (one && other) {
        return std::min(*one, *other);
    }
    return one ? one : other;
}

} // namespace

Runner::Runner(Simulation world, const std::shared_ptr<vulkan::Device>& device, Hooks hooks)
    : world_{std::move(world)}, hooks_{std::move(hooks)},
      // On a software device, a batch's time includes the frames that were drawn meanwhile.
      batch_seconds_{device->info().is_software() ? 0.04 : 0.012}, batches_{batch_seconds_}, cells_{device} {
    describe_world(world_, next_status_);
    count();
    status_ = next_status_;
    cells_.publish(world_, {});
    thread_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
}

WorldStatus Runner::status() const {
    const std::scoped_lock lock{mutex_};
    WorldStatus status = status_;
    status.running = orders_.running;
    status.busy = working_ || !jobs_.empty();
    return status;
}

void Runner::post(Job job, std::function<void()> then) {
    const std::scoped_lock lock{mutex_};
    jobs_.emplace_back([this, job = std::move(job), then = std::move(then)](Simulation& world) {
        job(world);
        if (then) {
            callbacks_due_.push_back(then);
        }
    });
    ordered_.notify_one();
}

void Runner::set_running(bool running) {
    const std::scoped_lock lock{mutex_};
    orders_.running = running;
    ++orders_.stops;
    ordered_.notify_one();
}

void Runner::set_pace(const Pace& pace) {
    const std::scoped_lock lock{mutex_};
    if (std::exchange(orders_.pace, pace) != pace) {
        ordered_.notify_one();
    }
}

void Runner::go_to(std::function<std::uint64_t(const Simulation&, std::uint64_t)> goal_of, StepFunction step_to_goal) {
    const std::scoped_lock lock{mutex_};
    orders_.running = false;
    jobs_.emplace_back([this, goal_of = std::move(goal_of), step_to_goal = std::move(step_to_goal),
                        stops = orders_.stops](Simulation& world) {
        next_status_.goal = goal_of(world, std::max(next_status_.goal.value_or(0), world.generation()));
        step_to_goal_ = step_to_goal;
        next_status_.goal_from = world.generation();
        afresh_ = true;
        // A near goal is reached before the next job, which may be meant for the world at that goal.
        for (const Stopwatch spent; next_status_.goal && spent.seconds() < 0.25;) {
            approach_goal({});
        }
        if (stops != stops_seen_) {
            next_status_.goal.reset();
        }
    });
    ordered_.notify_one();
}

void Runner::work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (!stop.stop_requested() || !jobs_.empty()) {
        const std::vector<Job> jobs = std::exchange(jobs_, {});
        const Orders orders = orders_;
        working_ = !jobs.empty();
        lock.unlock();
        Rest rest;
        const bool went_well = guarded([&] { rest = take_turn(jobs, orders); });
        lock.lock();

        if (!went_well) {
            orders_.running = false;
            next_status_.goal.reset();
        }
        const bool news = std::exchange(working_, false) || next_status_.generation != status_.generation ||
                          next_status_.counted != status_.counted || next_status_.goal != status_.goal ||
                          next_status_.generations_per_second != status_.generations_per_second;
        status_ = next_status_;
        for (const auto& then : std::exchange(callbacks_due_, {})) {
            then();
        }
        if (news) {
            hooks_.on_status();
        }
        const auto ordered = [&] { return !jobs_.empty() || (went_well ? orders_ != orders : orders_.running); };
        if (rest) {
            ordered_.wait_for(lock, stop, std::chrono::duration<double>{*rest}, ordered);
        } else {
            ordered_.wait(lock, stop, ordered);
        }
    }
}

Runner::Rest Runner::take_turn(const std::vector<Job>& jobs, const Orders& orders) {
    follow_stops(orders);
    do_jobs(jobs);

    const bool hide_steps = orders.pace.calm_strobing && strobe_period(world_.rule()) > 1;
    phase_ = next_phase(phase_, {.ordered_to_run = orders.running,
                                 .has_goal = next_status_.goal.has_value(),
                                 .did_jobs = !jobs.empty(),
                                 .hiding_changed = hide_steps != published_.hide_steps});
    Rest rest = advance(orders.pace, hide_steps);
    if (rest && !job_waits()) {
        const Stopwatch spent;
        const Rest until_tuning = tune();
        rest = sooner(*rest - spent.seconds(), until_tuning);
    }

    // This turn's batch may have reached the goal, so the phase does not tell whether another follows.
    const bool animating = orders.running || next_status_.goal;
    if (!animating) {
        next_status_.generations_per_second = 0;
    }
    publish({animating, hide_steps});
    return sooner(rest, count_when_due(!jobs.empty()));
}

void Runner::follow_stops(const Orders& orders) {
    if (std::exchange(stops_seen_, orders.stops) != orders.stops) {
        next_status_.goal.reset();
        afresh_ = true;
        generations_owed_ = 1;
        since_pace_ = since_rate_ = {};
        stepped_since_rate_ = 0;
    }
}

void Runner::do_jobs(const std::vector<Job>& jobs) {
    const std::weak_ptr<Engine> engine_before = world_.engine();
    for (const Job& job : jobs) {
        // The job may make a generation far slower, so what was measured before it no longer holds.
        batches_ = BatchSizer{batch_seconds_};
        last_batch_ = 0;
        tuning_.restart();
        guarded([&] { job(world_); });
        describe_world(world_, next_status_);
        freshness_ = Freshness::changed;
    }
    if (engine_before.lock() != world_.engine()) {
        // The census of another world would mislead whoever is told of this one.
        count();
    }
}

Runner::Rest Runner::advance(const Pace& pace, bool hide_steps) {
    switch (phase_) {
    case RunnerPhase::resting:
        break;
    case RunnerPhase::showing:
        return 0;
    case RunnerPhase::running:
        return keep_pace(pace, hide_steps ? strobe_period(world_.rule()) : 1);
    case RunnerPhase::seeking:
        approach_goal(pace);
        return 0;
    }
    return std::nullopt;
}

Runner::Rest Runner::tune() {
    const Rest rest = tuning_.take_turn(*world_.engine());
    next_status_.engine = world_.engine()->info();
    return rest;
}

void Runner::publish(LiveCells::PublishOptions options) {
    if (std::exchange(published_, options) != options || freshness_ == Freshness::changed) {
        cells_.publish(world_, options);
        freshness_ = std::max(freshness_, Freshness::published);
    }
}

Runner::Rest Runner::count_when_due(bool did_jobs) {
    next_status_.counted = freshness_ == Freshness::counted;
    if (next_status_.counted) {
        return std::nullopt;
    }
    // Counting a huge world takes a while, so it gets a small share of the time, and never delays a job's result.
    const double interval = phase_ == RunnerPhase::resting ? 3 * census_seconds_ : std::max(0.2, 12 * census_seconds_);
    if (const double wait = interval - since_census_.seconds(); wait > 0 || did_jobs || job_waits()) {
        return std::max(wait, 0.0);
    }
    count();
    freshness_ = Freshness::counted;
    return std::nullopt;
}

bool Runner::job_waits() const {
    const std::scoped_lock lock{mutex_};
    return !jobs_.empty();
}

void Runner::count() {
    const Stopwatch stopwatch;
    next_status_.census = world_.census();
    next_status_.census_generation = world_.generation();
    next_status_.counted = true;
    cells_.set_density(static_cast<double>(next_status_.census.population) / static_cast<double>(world_.size().area()));
    census_seconds_ = stopwatch.seconds();
    since_census_ = {};
}

double Runner::keep_pace(const Pace& pace, std::uint64_t period) {
    const auto in_periods = [&](std::uint64_t generations) {
        return std::max(generations - generations % period, period);
    };
    if (!pace.generations_per_second) {
        step(in_periods(batch_size(pace)));
        return 0;
    }
    const double speed = *pace.generations_per_second;
    const auto least = static_cast<double>(period);
    // Time that was lost is not made up for later.
    generations_owed_ =
        std::min(generations_owed_ + speed * std::exchange(since_pace_, {}).seconds(), least + speed / 10);
    if (generations_owed_ >= least) {
        const std::uint64_t batch =
            in_periods(std::min(static_cast<std::uint64_t>(generations_owed_), batch_size(pace)));
        step(batch);
        generations_owed_ -= static_cast<double>(batch);
    }
    // More than one batch a frame would only make them smaller and slower.
    constexpr double shortest_cycle = 1.0 / 120;
    return std::max((least - generations_owed_) / speed, shortest_cycle) - since_pace_.seconds();
}

void Runner::approach_goal(const Pace& pace) {
    const std::uint64_t goal = std::exchange(next_status_.goal, std::nullopt).value_or(0);
    if (goal > world_.generation()) {
        const std::uint64_t period = strobe_period(world_.rule());
        step(std::min(goal - world_.generation(), std::max(batch_size(pace) / period, std::uint64_t{1}) * period),
             step_to_goal_);
        describe_world(world_, next_status_);
        next_status_.goal = goal > world_.generation() ? std::optional{goal} : std::nullopt;
    }
}

std::uint64_t Runner::batch_size(const Pace& pace) const {
    const std::uint64_t whole_pass = world_.engine()->generations_per_pass();
    const std::uint64_t bolder = last_batch_seconds_ < 0.25  ? 2 * last_batch_
                                 : last_batch_seconds_ < 0.5 ? last_batch_
                                                             : 0;
    return std::max(batches_.next(), pace.attentive ? 1 : std::min(whole_pass, bolder));
}

void Runner::step(std::uint64_t generations, const StepFunction& custom_step) {
    const Stopwatch stopwatch;
    (custom_step ? custom_step : hooks_.step)(world_, generations, std::exchange(afresh_, false));
    last_batch_ = generations;
    last_batch_seconds_ = stopwatch.seconds();
    batches_.record(generations, last_batch_seconds_);
    next_status_.generation = world_.generation();
    freshness_ = Freshness::changed;

    stepped_since_rate_ += generations;
    if (const double seconds = since_rate_.seconds(); seconds > 0.5) {
        next_status_.generations_per_second = static_cast<double>(std::exchange(stepped_since_rate_, 0)) / seconds;
        since_rate_ = {};
    }
}

bool Runner::guarded(const std::function<void()>& action) const {
    try {
        action();
        return true;
    } catch (const std::exception&) {
        hooks_.on_failure(std::current_exception());
        return false;
    }
}

} // namespace lifebreak
