#pragma once

#include "gpu/pass.hpp"
#include "vulkan/commands.hpp"

#include <array>
#include <functional>
#include <mutex>

namespace lifebreak {

/// A world's two grids, which passes read and write in turn, and the submitting of those passes.
///
/// A submission takes about ten milliseconds, however large the world: several passes, or part of one. That leaves
/// room on the queue for frames, and stays clear of drivers' watchdogs.
class DoubleGrid {
public:
    using PassMaker = std::function<Pass(const DeviceGrid& from, const DeviceGrid& to, std::uint64_t generations)>;

    DoubleGrid(const vulkan::Device& device, Size size, int planes, std::uint64_t band_bytes);

    [[nodiscard]] const DeviceGrid& current() const { return grids_.at(current_); }
    /// Its contents do not matter between calls of `advance`.
    [[nodiscard]] const DeviceGrid& spare() const { return grids_.at(1 - current_); }

    /// `make_pass` gives a pass of at most the generations that remain. `turning` is held whenever a submission
    /// changes which grid is current.
    void advance(std::uint64_t generations, const PassMaker& make_pass, std::mutex& turning);

    /// The seconds that a pass from the current grid takes, at best, in a few tries. That grid stays as it is.
    [[nodiscard]] double time(const Pass& pass);

private:
    [[nodiscard]] std::uint64_t passes_that_fit(const Pass& pass) const;
    /// Submits `dispatches`, which are `work` in all and end `passes` passes, and waits.
    void run(std::vector<vulkan::Dispatch> dispatches, double work, std::uint64_t passes, std::mutex* turning);
    void run_in_parts(const Pass& pass, std::mutex* turning);

    std::array<DeviceGrid, 2> grids_;
    std::size_t current_ = 0;
    /// The work that fills one submission, by the latest timings.
    double work_per_submission_;
    std::uint64_t fewest_groups_;
    /// What `commands_` holds; submitting the same again needs no recording.
    std::vector<vulkan::Dispatch> recorded_;
    vulkan::Commands commands_;
};

} // namespace lifebreak
