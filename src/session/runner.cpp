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

} // namespace

Runner::Runner(Simulation world, const std::shared_ptr<vulkan::Device>& device, Hooks hooks)
    : world_{std::move(world)}, hooks_{std::move(hooks)},
      // On a software device, a batch's time includes the frames that were drawn meanwhile.
      batch_seconds_{device->info().is_software() ? 0.04 : 0.012}, batches_{batch_seconds_}, cells_{device} {
    describe_world(world_, own_);
    count();
    status_ = own_;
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
            due_.push_back(then);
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

void Runner::go_to(std::function<std::uint64_t(const Simulation&, std::uint64_t)> goal_of, Stepper way) {
    const std::scoped_lock lock{mutex_};
    orders_.running = false;
    jobs_.emplace_back(
        [this, goal_of = std::move(goal_of), way = std::move(way), stops = orders_.stops](Simulation& world) {
            own_.goal = goal_of(world, std::max(own_.goal.value_or(0), world.generation()));
            way_to_goal_ = way;
            own_.goal_from = world.generation();
            afresh_ = true;
            // A short way is gone before the next job, which may be meant for the world at its end.
            for (const Stopwatch spent; own_.goal && spent.seconds() < 0.25;) {
                approach_goal({});
            }
            if (stops != stops_seen_) {
                own_.goal.reset();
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
        std::optional<double> rest;
        const bool went_well = guarded([&] { rest = take_turn(jobs, orders); });
        lock.lock();

        if (!went_well) {
            orders_.running = false;
            own_.goal.reset();
        }
        const bool news = std::exchange(working_, false) || own_.generation != status_.generation ||
                          own_.counted != status_.counted || own_.goal != status_.goal ||
                          own_.generations_per_second != status_.generations_per_second;
        status_ = own_;
        for (const auto& then : std::exchange(due_, {})) {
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

std::optional<double> Runner::take_turn(const std::vector<Job>& jobs, const Orders& orders) {
    if (std::exchange(stops_seen_, orders.stops) != orders.stops) {
        own_.goal.reset();
        afresh_ = true;
        generations_owed_ = 1;
        since_pace_ = since_rate_ = {};
        stepped_since_rate_ = 0;
    }
    const std::weak_ptr<Engine> engine_before = world_.engine();
    for (const Job& job : jobs) {
        // The job may make a generation far dearer.
        batches_ = BatchSizer{batch_seconds_};
        last_batch_ = 0;
        tuning_.restart();
        guarded([&] { job(world_); });
        describe_world(world_, own_);
        changed_ = true;
    }
    if (engine_before.lock() != world_.engine()) {
        // The census of another world would mislead whoever is told of this one.
        count();
    }

    const bool moving = orders.running || own_.goal;
    const bool hide_steps = orders.pace.calm_strobing && strobe_period(world_.rule()) > 1;
    const bool was_hiding = std::exchange(hiding_steps_, hide_steps);
    std::optional<double> rest;
    // What jobs did is shown before a batch can delay it, but a stream of them must not stop the world.
    put_off_batch_ = moving && ((!jobs.empty() && !put_off_batch_) || hide_steps != was_hiding);
    if (put_off_batch_) {
        rest = 0;
    } else if (own_.goal) {
        approach_goal(orders.pace);
        rest = 0;
    } else if (orders.running) {
        rest = keep_pace(orders.pace);
    }
    if (rest && !job_waits()) {
        const Stopwatch spent;
        const std::optional<double> next_turn = tuning_.take_turn(*world_.engine());
        rest = std::min(*rest - spent.seconds(), next_turn.value_or(*rest));
        own_.engine = world_.engine()->info();
    }
    const bool passing = orders.running || own_.goal;
    own_.generations_per_second = passing ? own_.generations_per_second : 0;
    if (std::exchange(passing_, passing) != passing || changed_ || hide_steps != was_hiding) {
        cells_.publish(world_, {passing, hide_steps});
    }

    // Counting a huge world takes a while, so it gets a small share of the time, and never delays a job's result.
    own_.counted = !std::exchange(changed_, false) && own_.counted;
    if (!own_.counted) {
        const double wait =
            (moving ? std::max(0.2, 12 * census_seconds_) : 3 * census_seconds_) - since_census_.seconds();
        if (wait > 0 || !jobs.empty() || job_waits()) {
            return std::min(rest.value_or(wait), std::max(wait, 0.0));
        }
        count();
    }
    return rest;
}

bool Runner::job_waits() const {
    const std::scoped_lock lock{mutex_};
    return !jobs_.empty();
}

void Runner::count() {
    const Stopwatch stopwatch;
    own_.census = world_.census();
    own_.census_generation = world_.generation();
    own_.counted = true;
    cells_.set_density(static_cast<double>(own_.census.population) / static_cast<double>(world_.size().area()));
    census_seconds_ = stopwatch.seconds();
    since_census_ = {};
}

double Runner::keep_pace(const Pace& pace) {
    const std::uint64_t period = hiding_steps_ ? strobe_period(world_.rule()) : 1;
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
    const std::uint64_t goal = std::exchange(own_.goal, std::nullopt).value_or(0);
    if (goal > world_.generation()) {
        const std::uint64_t period = strobe_period(world_.rule());
        step(std::min(goal - world_.generation(), std::max(batch_size(pace) / period, std::uint64_t{1}) * period),
             way_to_goal_);
        describe_world(world_, own_);
        own_.goal = goal > world_.generation() ? std::optional{goal} : std::nullopt;
    }
}

std::uint64_t Runner::batch_size(const Pace& pace) const {
    const std::uint64_t whole_pass = world_.engine()->generations_per_pass();
    const std::uint64_t bolder = last_batch_seconds_ < 0.25  ? 2 * last_batch_
                                 : last_batch_seconds_ < 0.5 ? last_batch_
                                                             : 0;
    return std::max(batches_.next(), pace.attentive ? 1 : std::min(whole_pass, bolder));
}

void Runner::step(std::uint64_t generations, const Stepper& way) {
    const Stopwatch stopwatch;
    (way ? way : hooks_.step)(world_, generations, std::exchange(afresh_, false));
    last_batch_ = generations;
    last_batch_seconds_ = stopwatch.seconds();
    batches_.record(generations, last_batch_seconds_);
    own_.generation = world_.generation();
    changed_ = true;

    stepped_since_rate_ += generations;
    if (const double seconds = since_rate_.seconds(); seconds > 0.5) {
        own_.generations_per_second = static_cast<double>(std::exchange(stepped_since_rate_, 0)) / seconds;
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
