#pragma once

#include "render/live_cells.hpp"
#include "session/background_tuning.hpp"
#include "world/batch_sizer.hpp"

#include <condition_variable>
#include <exception>
#include <thread>

namespace lifebreak {

struct WorldStatus {
    Size size;
    Rule rule;
    EngineInfo engine;
    std::uint64_t generation = 0;
    std::vector<std::string> comments;
    /// Taken a few times a second.
    Census census;
    std::uint64_t census_generation = 0;
    /// The census is of the world as it is now.
    bool counted = false;
    double generations_per_second = 0;
    /// The generation that is being gone to, and the one where that began.
    std::optional<std::uint64_t> goal;
    std::uint64_t goal_from = 0;
    bool running = false;
    /// Some job has not been done yet.
    bool busy = false;
};

struct Pace {
    /// Flat out if empty.
    std::optional<double> generations_per_second;
    /// A running world is only seen at every `strobe_period` generations.
    bool calm_strobing = true;
    /// Someone is at the controls, so short batches matter more than whole passes.
    bool attentive = true;

    bool operator==(const Pace&) const = default;
};

/// Owns a world on a thread of its own, which steps it in short batches and does posted jobs between them, in order.
class Runner {
public:
    using Job = std::function<void(Simulation&)>;

    /// Steps one batch. `afresh` is set for the first after each order to run or step.
    using Stepper = std::function<void(Simulation&, std::uint64_t generations, bool afresh)>;

    /// All are called on the runner's thread.
    struct Hooks {
        Stepper step;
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
    /// Either way, gives up any goal.
    void set_running(bool running);
    void set_pace(const Pace& pace);
    /// Pauses, and steps flat out to the generation that `goal_of` gives when its turn comes.
    /// `bound_for` is the goal before this one if that has not been reached, and otherwise the world's generation.
    /// `way` stands in for the usual stepper until then, and may change anything about the world.
    void go_to(std::function<std::uint64_t(const Simulation&, std::uint64_t bound_for)> goal_of, Stepper way = {});

private:
    /// What the other thread asks for.
    struct Orders {
        bool running = false;
        Pace pace;
        /// Counts the calls of `set_running`; a goal lasts only until the next.
        std::uint64_t stops = 0;

        bool operator==(const Orders&) const = default;
    };

    void work(const std::stop_token& stop);
    /// Returns the seconds until there is more to do, if there will be.
    std::optional<double> take_turn(const std::vector<Job>& jobs, const Orders& orders);
    /// Returns the seconds until the next batch.
    double keep_pace(const Pace& pace);
    void approach_goal(const Pace& pace);
    [[nodiscard]] bool job_waits() const;
    void count();
    [[nodiscard]] std::uint64_t batch_size(const Pace& pace) const;
    void step(std::uint64_t generations, const Stepper& way = {});
    bool guarded(const std::function<void()>& action) const;

    // The runner's thread alone uses these.
    Simulation world_;
    Hooks hooks_;
    double batch_seconds_;
    BatchSizer batches_;
    BackgroundTuning tuning_;
    std::uint64_t last_batch_ = 0;
    double last_batch_seconds_ = 0;
    WorldStatus own_;
    Stepper way_to_goal_;
    std::vector<std::function<void()>> due_;
    std::uint64_t stops_seen_ = 0;
    bool afresh_ = true;
    bool changed_ = false;
    bool hiding_steps_ = false;
    bool passing_ = false;
    bool put_off_batch_ = false;
    double generations_owed_ = 0;
    Stopwatch since_pace_;
    Stopwatch since_census_;
    double census_seconds_ = 0;
    Stopwatch since_rate_;
    std::uint64_t stepped_since_rate_ = 0;

    LiveCells cells_;

    /// Guards the rest.
    mutable std::mutex mutex_;
    std::condition_variable_any ordered_;
    std::vector<Job> jobs_;
    bool working_ = false;
    Orders orders_;
    WorldStatus status_;
    std::jthread thread_;
};

} // namespace lifebreak
