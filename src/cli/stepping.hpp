#pragma once

#include "world/simulation.hpp"

#include <functional>
#include <optional>
#include <string>

namespace lifebreak {

struct SteppingPlan {
    std::uint64_t generations = 0;
    /// Unless it is 0, a batch ends at each multiple of this many generations after `first_generation`.
    std::uint64_t every = 0;
    std::uint64_t first_generation = 0;
    /// An engine that leaps is asked for no more than it can do in about this long. 0 for no limit.
    double leap_seconds = 0;
    /// What the stepping has made that a second Ctrl-C would lose; see `catch_interruption`.
    std::string at_stake;
    std::function<void()> after_batch;
};

struct RunOutcome {
    /// Spent stepping.
    double seconds = 0;
    /// Why the run could go no further, if it could not. The world is whole.
    std::optional<std::string> obstacle;
};

/// Steps with a progress bar. It stops early at an interruption, when the world outgrows its engine, and when
/// `after_batch` cannot print.
RunOutcome step_with_progress(Simulation& world, const SteppingPlan& plan);

} // namespace lifebreak
