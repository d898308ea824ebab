#include "gpu/double_grid.hpp"

#include "support/cores.hpp"
#include "support/stopwatch.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace lifebreak {
namespace {

constexpr double submission_seconds = 0.01;
constexpr double most_passes_per_submission = 512;

std::vector<vulkan::Dispatch> in_turn(const Pass& first, const Pass& second, std::uint64_t passes) {
    std::vector<vulkan::Dispatch> dispatches;
    for (std::uint64_t i = 0; i < passes; ++i) {
        const Pass& pass = i % 2 == 0 ? first : second;
        dispatches.insert(dispatches.end(), pass.dispatches.begin(), pass.dispatches.end());
    }
    return dispatches;
}

} // namespace

DoubleGrid::DoubleGrid(const vulkan::Device& device, Size size, int planes, std::uint64_t band_bytes)
    : grids_{DeviceGrid{device, size, planes, band_bytes}, DeviceGrid{device, size, planes, band_bytes}},
      work_per_submission_{device.info().is_software() ? 3e8 : 1e10},
      // Fewer workgroups than the device runs at once would take no less time.
      fewest_groups_{device.info().is_software() ? usable_cores().size() : 512}, commands_{device} {}

void DoubleGrid::advance(std::uint64_t generations, const PassMaker& make_pass, std::mutex& turning) {
    while (generations > 0) {
        const Pass there = make_pass(current(), spare(), generations);
        if (there.work > 1.5 * work_per_submission_) {
            run_in_parts(there, &turning);
            generations -= there.generations;
            continue;
        }
        const std::uint64_t passes = std::min(passes_that_fit(there), generations / there.generations);
        const Pass back = passes > 1 ? make_pass(spare(), current(), there.generations) : there;
        run(in_turn(there, back, passes), there.work * static_cast<double>(passes), passes, &turning);
        generations -= (passes + 1) / 2 * there.generations + passes / 2 * back.generations;
    }
}

double DoubleGrid::time(const Pass& pass) {
    double best = std::numeric_limits<double>::infinity();
    for (const Stopwatch total; total.seconds() < 0.15;) {
        // As many at once as in real stepping, so that a short pass is not timed by its submission.
        const std::uint64_t passes = passes_that_fit(pass);
        const Stopwatch stopwatch;
        if (passes == 1) {
            run_in_parts(pass, nullptr);
        } else {
            run(in_turn(pass, pass, passes), pass.work * static_cast<double>(passes), 0, nullptr);
        }
        best = std::min(best, stopwatch.seconds() / static_cast<double>(passes));
    }
    return best;
}

std::uint64_t DoubleGrid::passes_that_fit(const Pass& pass) const {
    // A power of two repeats from one submission to the next, and so does the recording.
    const double fitting = std::clamp(work_per_submission_ / pass.work, 1.0, most_passes_per_submission);
    return std::bit_floor(static_cast<std::uint64_t>(fitting));
}

void DoubleGrid::run_in_parts(const Pass& pass, std::mutex* turning) {
    // The last dispatch does nearly all of a pass's work.
    std::vector<vulkan::Dispatch> dispatches{pass.dispatches.begin(), pass.dispatches.end() - 1};
    vulkan::Dispatch part = pass.dispatches.back();
    const std::uint64_t groups = part.groups;
    const double work_per_group = pass.work / static_cast<double>(groups);
    for (; part.first_group < groups; part.first_group += part.groups) {
        const auto fitting = static_cast<std::uint64_t>(work_per_submission_ / work_per_group);
        const std::uint64_t left = groups - part.first_group;
        part.groups = std::max(fitting - fitting % fewest_groups_, fewest_groups_);
        part.groups = left < part.groups + part.groups / 2 ? left : part.groups;
        dispatches.push_back(part);
        run(std::exchange(dispatches, {}), work_per_group * static_cast<double>(part.groups),
            part.groups == left ? 1 : 0, turning);
    }
}

void DoubleGrid::run(std::vector<vulkan::Dispatch> dispatches, double work, std::uint64_t passes, std::mutex* turning) {
    if (dispatches != recorded_) {
        recorded_.clear();
        for (const vulkan::Dispatch& dispatch : dispatches) {
            commands_.dispatch(dispatch);
        }
        recorded_ = std::move(dispatches);
    }
    const Stopwatch stopwatch;
    if (turning != nullptr) {
        const std::scoped_lock lock{*turning};
        commands_.submit();
        current_ = (current_ + passes) % 2;
    } else {
        commands_.submit();
    }
    commands_.wait();

    // A small submission's time is mostly overhead, and any one may have waited behind a frame.
    if (work > work_per_submission_ / 4 || stopwatch.seconds() > 2 * submission_seconds) {
        const double fitting = work * submission_seconds / stopwatch.seconds();
        work_per_submission_ = std::clamp(fitting, work_per_submission_ * 0.75, work_per_submission_ * 2);
    }
}

} // namespace lifebreak
