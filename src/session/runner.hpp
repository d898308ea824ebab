#pragma once

#include "render/live_cells.hpp"
#include "session/background_tuning.hpp"
#include "session/runner_phase.hpp"
#include "world/batch_sizer.hpp"
#include "world/timeline.hpp"

#include <condition_variable>
#include <exception>
#include <thread>

namespace lifebreak {

struct WorldStatus {
    Space space{default_world_size};
    Rule rule;
    EngineInfo engine;
    std::uint64_t generation = 0;
    std::vector<std::string> comments;
    /// The census is taken a few times a second, so it may be of an earlier generation. That of an unbounded
    /// world has a hash only at rest, and only if that is quick to work out.
    Census census;
    std::uint64_t census_generation = 0;
    /// The census is of the world as it is now.
    bool counted = false;
    double generations_per_second = 0;
    /// The generation that `go_to` is heading for, and the one that it started from.
    std::optional<std::uint64_t> goal;
    std::uint64_t goal_from = 0;
    bool running = false;
    /// Some job has not been done yet.
    bool busy = false;
};

/// A step of 2^60 generations takes a glider a quarter of the way to the coordinate limit.
constexpr int max_step_power = 60;

struct Pace {
    /// Without a speed, the world runs flat out.
    std::optional<double> steps_per_second;
    /// A step is 2^step_power generations. Those within it are seen only if it takes long.
    int step_power = 0;
    /// A running world is only seen at every `strobe_period` generations.
    bool calm_strobing = true;
    /// Someone is at the controls, so short batches matter more than whole passes.
    bool attentive = true;

    bool operator==(const Pace&) const = default;
};

/// Owns a world on a thread of its own, which steps it in short batches and does posted jobs between them, in order.
/// An engine that leaps gets long batches instead, which are given up when anything else needs the thread.
class Runner {
public:
    using Job = std::function<void(Simulation&)>;

    /// Steps one batch. `afresh` is set for the first after each order to run or step.
    using StepFunction = std::function<void(Simulation&, const StepLimit&, bool afresh)>;

    /// All are called on the runner's thread.
    struct Hooks {
        StepFunction step;
        std::function<void()> on_status;
        /// A job or a batch threw. A batch's failure also pauses.
        std::function<void(std::exception_ptr)> on_failure;
    };

    Runner(Simulation world, const std::shared_ptr<vulkan::Device>& device, Hooks hooks);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    /// Finishes the jobs that were posted.
    ~Runner() = default;

    [[nodiscard]] WorldStatus status() const;
    [[nodiscard]] LiveCells& cells() { return cells_; }

    /// `then` is called on the runner's thread if the job succeeds, once `status` shows the result.
    void post(Job job, std::function<void()> then = {});
    /// Has the jobs posted so far done at once, even if a long pass has to be dropped for them.
    void hurry();
    /// Starts or pauses the world, and in both cases gives up any goal.
    void set_running(bool running);
    void set_pace(const Pace& pace);
    /// Pauses, and steps flat out to the generation that `goal_of` gives when its turn comes.
    /// `bound_for` is the goal before this one if that has not been reached, and otherwise the world's generation.
    /// `step_to_goal` stands in for Hooks::step until then, and may change anything about the world.
    void go_to(std::function<std::uint64_t(const Simulation&, std::uint64_t bound_for)> goal_of,
               StepFunction step_to_goal = {});

private:
    /// What the owner's thread asks for.
    struct Orders {
        bool running = false;
        Pace pace;
        /// Counts the calls of `set_running`; a goal lasts only until the next.
        std::uint64_t stops = 0;

        bool operator==(const Orders&) const = default;
    };

    /// How far the latest change of the world has got. Each step and each job sets it back to `changed`.
    enum class Freshness { changed, published, counted, hashed };

    /// The seconds until there is more to do, or nothing if only an order can bring more.
    using Rest = std::optional<double>;

    void work(const std::stop_token& stop);
    Rest take_turn(const std::vector<Job>& jobs, const Orders& orders);

    // The parts of a turn, in order.
    void follow_stops(const Orders& orders);
    void do_jobs(const std::vector<Job>& jobs);
    Rest advance(const Pace& pace, bool hide_steps);
    Rest tune();
    Rest publish(LiveCells::PublishOptions options);
    Rest count_when_due(bool did_jobs);

    /// Steps if a batch is due, in whole multiples of `period`. Returns the seconds until the next batch.
    double keep_pace(const Pace& pace, std::uint64_t period);
    /// Steps until that many generations are done or it is time to end the turn, and notes what is left of a step.
    void take_steps(std::uint64_t generations, std::uint64_t step_length, const Pace& pace);
    void approach_goal(const Pace& pace, const GiveUp& give_up);
    /// Says when to end the turn that is about to step.
    [[nodiscard]] GiveUp end_of_turn() const;
    [[nodiscard]] bool job_waits() const;
    [[nodiscard]] bool is_needed() const;
    [[nodiscard]] bool is_hurried() const;
    void count();
    [[nodiscard]] std::uint64_t batch_size(const Pace& pace) const;
    /// Returns the generations done.
    std::uint64_t step(StepLimit limit, const StepFunction& custom_step = {});
    /// Runs `action`, and reports an exception to the hooks. Returns whether it went well.
    bool guarded(const std::function<void()>& action) const;

    // The runner's thread alone uses these.
    Simulation world_;
    Hooks hooks_;
    double batch_seconds_;
    BatchSizer batches_;
    BackgroundTuning tuning_;
    std::uint64_t last_batch_ = 0;
    double last_batch_seconds_ = 0;
    RunnerPhase phase_ = RunnerPhase::resting;
    Freshness freshness_ = Freshness::hashed;
    LiveCells::PublishOptions published_;
    /// Becomes `status_` at the end of each turn.
    WorldStatus next_status_;
    StepFunction step_to_goal_;
    /// The `then` of each job that succeeded in this turn.
    std::vector<std::function<void()>> callbacks_due_;
    std::uint64_t stops_seen_ = 0;
    /// Passed to the step function with the next batch.
    bool afresh_ = true;
    double steps_owed_ = 0;
    /// The generations that are left of a step which was given up.
    std::uint64_t unfinished_ = 0;
    /// How long a turn may step if nothing else needs the thread.
    double patience_seconds_;
    std::stop_token stop_;
    Orders turn_orders_;
    bool shows_more_ = false;
    Stopwatch since_pace_;
    Stopwatch since_census_;
    double census_seconds_ = 0;
    Stopwatch since_rate_;
    double stepped_since_rate_ = 0;

    LiveCells cells_;

    /// Guards the members below.
    mutable std::mutex mutex_;
    std::condition_variable_any ordered_;
    std::vector<Job> jobs_;
    bool working_ = false;
    bool sight_moved_ = false;
    bool hurried_ = false;
    Orders orders_;
    WorldStatus status_;
    std::jthread thread_;
};

} // namespace lifebreak
