#include "atlas/gpu_tiles.hpp"

#include "gpu/sum_stepper.hpp"
#include "gpu/table_stepper.hpp"
#include "support/memory.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

/// The size of the stack, if the device can hold it.
Size checked_stack(const vulkan::Device& device, std::span<const Rule> rules, Size tile) {
    const Size stack{tile.width, tile.height * std::ssize(rules)};
    const Rule& rule = rules.front();
    const std::uint64_t bytes =
        2 * Grid::bytes_for(stack, plane_count(rule)) + (rule.range > 1 ? SumStepper::bytes_for(rule, stack) : 0);
    require_memory(fmt::format("an atlas of {} tiles of {}", rules.size(), to_string(tile)), bytes, device.info().name,
                   device.available_bytes());
    check_world_size(stack);
    return stack;
}

} // namespace

GpuTiles::GpuTiles(std::shared_ptr<vulkan::Device> device, std::span<const Rule> rules, const Grid& start)
    : device_{std::move(device)}, tile_{start.size()}, grids_{*device_, checked_stack(*device_, rules, tile_),
                                                              plane_count(rules.front()), vulkan::max_buffer_bytes},
      operations_{*device_} {
    if (rules.front().range == 1) {
        stepper_ = std::make_unique<TableStepper>(*device_, rules);
    } else {
        stepper_ = std::make_unique<SumStepper>(*device_, rules, tile_, vulkan::max_buffer_bytes);
    }
    Grid stack{cells().size(), start.planes()};
    for (std::int64_t y = 0; y < stack.size().height; y += tile_.height) {
        std::ranges::copy(start.words(), stack.row(y).data());
    }
    operations_.write(cells(), {}, stack, Blend::replace, rules.front().states);
}

void GpuTiles::step(std::uint64_t generations) {
    // No other thread looks at the cells during a step.
    std::mutex unshared;
    const auto make_pass = [&](const DeviceGrid& from, const DeviceGrid& to, std::uint64_t /*most*/) {
        return stepper_->pass(from, to);
    };
    grids_.advance(generations, make_pass, unshared);
}

std::vector<Grid> GpuTiles::read() {
    const Grid stack = operations_.read(cells(), Rect::all_of(cells().size()));
    std::vector<Grid> tiles;
    for (std::int64_t y = 0; y < stack.size().height; y += tile_.height) {
        const std::span<Word> words = tiles.emplace_back(tile_, stack.planes()).words();
        std::copy_n(stack.row(y).data(), words.size(), words.begin());
    }
    return tiles;
}

} // namespace lifebreak
