#include "atlas/gpu_tiles.hpp"

#include "gpu/sum_stepper.hpp"
#include "support/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lifebreak {
namespace {

constexpr int grid_count = 3;
constexpr std::uint64_t generations_per_batch = 64;

/// The size of the stack, if the device can hold it.
Size checked_stack(const vulkan::Device& device, std::span<const Rule> rules, Size tile) {
    const Size stack{tile.width, tile.height * std::ssize(rules)};
    const Rule& rule = rules.front();
    const std::uint64_t bytes = grid_count * Grid::bytes_for(stack, plane_count(rule)) +
                                (is_summed(rule) ? SumStepper::bytes_for(rule, stack) : 0);
    require_memory(fmt::format("an atlas of {} tiles of {}", rules.size(), to_string(tile)), bytes, device.info().name,
                   device.available_bytes());
    check_world_size(stack);
    return stack;
}

} // namespace

GpuTiles::GpuTiles(std::shared_ptr<vulkan::Device> device, std::span<const Rule> rules, std::span<const Grid> starts)
    : device_{std::move(device)}, tile_{starts.front().size()}, tile_count_{std::ssize(rules)},
      totals_{*device_, generations_per_batch * rules.size() * sizeof(shared::CensusTotals), vulkan::Memory::device},
      host_totals_{*device_, totals_.bytes(), vulkan::Memory::host}, operations_{*device_}, commands_{*device_} {
    const Size size = checked_stack(*device_, rules, tile_);
    while (grids_.size() < grid_count) {
        grids_.emplace_back(*device_, size, plane_count(rules.front()));
    }
    stepper_ = make_data_stepper(*device_, rules, tile_);
    Grid stack{size, starts.front().planes()};
    for (std::int64_t y = 0; y < stack.size().height; y += tile_.height) {
        std::ranges::copy(starts[y / tile_.height % starts.size()].words(), stack.row(y).data());
    }
    operations_.write(cells(), {}, stack, Blend::replace, rules.front().states());
}

std::vector<TileCount> GpuTiles::step(std::uint64_t generations, const GiveUp& give_up) {
    std::vector<TileCount> counts;
    while (generations > 0) {
        const std::uint64_t batch = std::min(generations, generations_per_batch);
        std::vector<vulkan::Dispatch> work;
        for (std::uint64_t done = 0; done < batch; ++done) {
            add_pass(work, done);
            work.push_back(count(done + 1, done, !std::exchange(just_leapt_, false)));
        }
        const std::vector<TileCount> more = run_counting(work, batch, give_up);
        if (more.empty()) {
            return {};
        }
        counts.insert(counts.end(), more.begin(), more.end());
        present_ += batch;
        generations -= batch;
    }
    return counts;
}

std::vector<TileCount> GpuTiles::leap(std::uint64_t generations, const GiveUp& give_up) {
    while (generations > 0) {
        // A whole number of the grids' turns is the same list each time, and is recorded only once.
        const std::uint64_t batch = std::min(generations, grid_count * generations_per_batch);
        std::vector<vulkan::Dispatch> work;
        for (std::uint64_t done = 0; done < batch; ++done) {
            add_pass(work, done);
        }
        commands_.run(work, {.give_up = give_up});
        if (give_up && give_up()) {
            return {};
        }
        present_ += batch;
        generations -= batch;
    }
    just_leapt_ = true;
    return run_counting(std::array{count(0, 0, false)}, 1, give_up);
}

Grid GpuTiles::read(std::size_t tile) {
    return operations_.read(cells(), Rect::at({0, static_cast<std::int64_t>(tile) * tile_.height}, tile_));
}

const DeviceGrid& GpuTiles::grid_of(std::uint64_t later) const {
    return grids_.at((present_ + later) % grid_count);
}

void GpuTiles::add_pass(std::vector<vulkan::Dispatch>& work, std::uint64_t later) const {
    std::ranges::copy(stepper_->pass(grid_of(later), grid_of(later + 1)).dispatches, std::back_inserter(work));
}

vulkan::Dispatch GpuTiles::count(std::uint64_t later, std::uint64_t slot, bool comparing) const {
    // Comparing a grid with itself counts no change, and needs no second kernel.
    return count_cells(*device_, grid_of(later), tile_count_,
                       totals_.address() + slot * tile_count_ * sizeof(shared::CensusTotals),
                       &grid_of(comparing ? later + grid_count - 2 : later));
}

std::vector<TileCount> GpuTiles::run_counting(std::span<const vulkan::Dispatch> work, std::uint64_t slots,
                                              const GiveUp& give_up) {
    const auto totals = host_totals_.mapped<shared::CensusTotals>().first(slots * tile_count_);
    commands_.run(
        work,
        {.before = [&](vulkan::Commands& commands) { commands.clear(totals_); },
         .after = [&](vulkan::Commands& commands) { commands.copy(totals_, 0, host_totals_, 0, totals.size_bytes()); },
         .give_up = give_up});
    if (give_up && give_up()) {
        return {};
    }
    std::vector<TileCount> counts;
    for (const shared::CensusTotals& tile : totals) {
        counts.push_back({census_from(tile, tile_), std::uint64_t{tile.changed_high} << 32 | tile.changed_low});
    }
    return counts;
}

} // namespace lifebreak
