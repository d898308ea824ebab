#pragma once

#include "world/batch_sizer.hpp"
#include "world/engine.hpp"
#include "world/sparse_cells.hpp"

namespace lifebreak {

/// Gives the time in seconds since any fixed moment.
using Clock = std::function<double()>;

/// Generations a second over the latest part of a run.
class RateMeter {
public:
    void record(std::uint64_t generations, double seconds);

    [[nodiscard]] double rate() const;
    /// All the time that was recorded.
    [[nodiscard]] double seconds() const { return seconds_; }

private:
    struct Period {
        double generations = 0;
        double seconds = 0;
    };

    Period previous_;
    Period current_;
    double seconds_ = 0;
};

/// An engine on the open plane that is run for slices of time, and timed.
class Contender {
public:
    Contender(std::unique_ptr<Engine> engine, Clock clock);

    [[nodiscard]] Engine& engine() const { return *engine_; }
    [[nodiscard]] SparseCells& cells() const { return *cells_; }
    [[nodiscard]] const RateMeter& meter() const { return meter_; }
    /// A count of generations that rises as it steps, even if it throws Outgrown.
    [[nodiscard]] std::uint64_t age() const { return age_; }

    /// Gives it other cells, and forgets its speed.
    void restart(const QuadTree& cells, std::uint64_t age, bool odd_generation);
    void forget_speed();
    /// Steps at most `wanted` generations, for about `seconds` at most.
    void run(std::uint64_t wanted, double seconds, const GiveUp& give_up);

private:
    static constexpr double batch_seconds = 0.004;

    /// How many generations to give an engine that cannot be interrupted.
    [[nodiscard]] std::uint64_t next_batch() const;

    std::unique_ptr<Engine> engine_;
    SparseCells* cells_;
    Clock clock_;
    RateMeter meter_;
    BatchSizer batches_{batch_seconds};
    std::uint64_t age_ = 0;
};

} // namespace lifebreak
