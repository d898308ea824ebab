#pragma once

namespace lifebreak {

/// What a Runner does with one turn of its loop, after the jobs that were posted.
enum class RunnerPhase {
    resting, ///< steps nothing, and sleeps until the next order
    showing, ///< puts off a batch for one turn, so that a change is on the screen before the batch can delay it
    running, ///< steps at the pace that was ordered
    seeking, ///< steps flat out towards a goal
};

/// Everything that decides the phase of a turn, besides the phase of the turn before.
struct TurnEvents {
    bool ordered_to_run = false;
    bool has_goal = false;
    bool did_jobs = false;
    /// Hiding the generations of a strobing rule was switched on or off.
    bool hiding_changed = false;
};

[[nodiscard]] constexpr RunnerPhase next_phase(RunnerPhase previous, const TurnEvents& events) {
    if (!events.ordered_to_run && !events.has_goal) {
        return RunnerPhase::resting;
    }
    // Jobs never put off two batches in a row, or a stream of them would stop the world.
    if (events.hiding_changed || (events.did_jobs && previous != RunnerPhase::showing)) {
        return RunnerPhase::showing;
    }
    return events.has_goal ? RunnerPhase::seeking : RunnerPhase::running;
}

} // namespace lifebreak
