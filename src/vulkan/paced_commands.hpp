#pragma once

#include "vulkan/commands.hpp"

#include <functional>

namespace lifebreak::vulkan {

[[nodiscard]] double work_of(std::span<const Dispatch> dispatches);

/// Runs any amount of work in submissions of about ten milliseconds each, sized by the latest timings. That leaves room
/// on the queue for frames, and stays clear of drivers' watchdogs. For one thread.
class PacedCommands {
public:
    /// Any of them may be empty.
    struct Hooks {
        /// Record into the first submission before the dispatches, and into the last after them.
        std::function<void(Commands&)> before;
        std::function<void(Commands&)> after;
        /// Stands in for Commands::submit in the last submission.
        std::function<void(Commands&)> submit_last;
        /// Asked between submissions. If it says so, the rest is left out, with its hooks.
        std::function<bool()> give_up;
    };

    explicit PacedCommands(const Device& device);

    /// This much always goes as a single submission.
    [[nodiscard]] double work_per_submission() const { return work_per_submission_; }
    /// As many of a dispatch's workgroups as make about `work`, in whole loads of the device: none, some or all.
    [[nodiscard]] std::uint64_t groups_within(double work, const Dispatch& dispatch) const;
    /// Fewer workgroups than this would leave part of the device idle, and take no less time.
    [[nodiscard]] std::uint64_t fewest_groups() const { return fewest_groups_; }

    /// Runs the dispatches in order and waits. Returns the seconds that the device took.
    double run(std::span<const Dispatch> dispatches, const Hooks& hooks = {});
    double run(const Dispatch& dispatch, const Hooks& hooks = {}) { return run({&dispatch, 1}, hooks); }

private:
    double run_at_once(std::vector<Dispatch> batch, const Hooks& hooks);
    void learn_pace(double work, double seconds);

    double work_per_submission_;
    std::uint64_t fewest_groups_;
    /// What `commands_` holds, if that is dispatches alone. Submitting the same again needs no recording.
    std::vector<Dispatch> recorded_;
    Commands commands_;
};

} // namespace lifebreak::vulkan
