#pragma once

#include "gpu/device_grid.hpp"
#include "shared/cell_kernels.h"
#include "vulkan/paced_commands.hpp"
#include "world/engine.hpp"

namespace lifebreak {

/// Copies the cells from `corner` on, round the source's torus, into a rectangle that does not wrap.
/// Cells in state `states` or higher arrive dead.
[[nodiscard]] vulkan::Dispatch copy_cells(const vulkan::Device& device, const shared::GridAddress& from, Point corner,
                                          const shared::GridAddress& to, Rect target, Blend blend, int states);

/// Adds the census of each of a stack's `tiles` to the shared::CensusTotals at `totals`, which are in a row. With
/// `earlier`, a grid of the same shape, it also counts the cells that differ from that.
[[nodiscard]] vulkan::Dispatch count_cells(const vulkan::Device& device, const DeviceGrid& stack, std::int64_t tiles,
                                           std::uint64_t totals, const DeviceGrid* earlier = nullptr);
[[nodiscard]] Census census_from(const shared::CensusTotals& totals, Size tile);

/// Everything that is done to a DeviceGrid except stepping, with the meaning it has in Engine. For one thread.
class CellOperations {
public:
    explicit CellOperations(const vulkan::Device& device);

    void fill(const DeviceGrid& grid, Rect region, const Soup& soup);
    void write(const DeviceGrid& grid, Point corner, const Grid& cells, Blend blend, int states = max_states);
    [[nodiscard]] Grid read(const DeviceGrid& grid, Rect region);
    [[nodiscard]] Census census(const DeviceGrid& grid);
    /// All of a grid into another of the same size, or into itself.
    void copy(const DeviceGrid& from, const DeviceGrid& to, int states = max_states);

private:
    /// Whole rows need no kernel, and a plain copy is several times quicker.
    [[nodiscard]] Grid read_rows(const DeviceGrid& grid, std::int64_t first, std::int64_t count);

    /// A grid of one band in the staging buffer, which grows to hold it.
    struct Staged {
        shared::GridAddress address;
        std::span<Word> words;
    };
    [[nodiscard]] Staged stage(Size size, int planes);

    const vulkan::Device& device_;
    vulkan::Buffer staging_;
    vulkan::Buffer totals_;
    vulkan::PacedCommands commands_;
};

} // namespace lifebreak
