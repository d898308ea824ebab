#include "cpu/simd/blocking.hpp"

#include "cpu/simd/tiling.hpp"
#include "world/grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

/// A block of rows fits the first-level cache.
constexpr int block_lines = 410;
constexpr int copying_cycles_per_plane = 20;
constexpr double operations_per_cycle = 3;

int planes_of(const Circuit& circuit) {
    return static_cast<int>(circuit.outputs.size());
}

/// Gates, shifts, loads and stores for one vector of cells.
int operations_of(const Circuit& circuit) {
    return circuit.count(CircuitNode::Kind::gate) + 2 * (circuit.range + planes_of(circuit));
}

Blocking blocking_with(const Circuit& circuit, Size world, int generations, int rows) {
    constexpr std::uint64_t surely_cached_bytes = 2 << 20;
    const int planes = planes_of(circuit);
    const int margin = 2 * circuit.range * generations;
    const int tile_lines = block_lines / (rows * planes);
    const auto lines =
        static_cast<int>(std::min<std::int64_t>(tile_lines, divide_up(world.width + margin, line_cells)));
    // One more line to read into, and an odd number of them so that a column spreads over the whole cache.
    const int row_lines = (lines * planes + 1) | 1;
    return {.generations = generations,
            .tile_lines = tile_lines,
            .layout = {.rows = rows, .plane_bytes = lines * line_bytes, .row_bytes = row_lines * line_bytes},
            .buffer_rows = 2 * (margin + rows),
            .outgrows_cache = Grid::bytes_for(world, planes) > surely_cached_bytes,
            .cycles_per_line = operations_of(circuit) / operations_per_cycle,
            .copying_cycles_per_line = 1.0 * copying_cycles_per_plane * planes};
}

} // namespace

Blocking deep_blocking(const Circuit& circuit, Size world) {
    const bool few_planes = planes_of(circuit) <= 2;

    // Each generation of a pass shares the cost of copying, and adds rows to the margin, which has to fit the
    // second-level cache.
    const int most_margin = few_planes ? 256 : 128;
    const double copying =
        copying_cycles_per_plane * planes_of(circuit) * operations_per_cycle / operations_of(circuit);
    const double balance = std::sqrt(copying * static_cast<double>(world.height) / circuit.range);
    const auto generations = static_cast<unsigned>(std::clamp<double>(balance, 1, most_margin / 2.0 / circuit.range));

    // Each block repeats some work on the rows above it, but its code has to fit the cache of decoded instructions.
    constexpr int block_operations = 1000;
    const int rows = std::clamp(block_operations / operations_of(circuit), 8, few_planes ? 20 : 8);
    return blocking_with(circuit, world, static_cast<int>(std::bit_floor(generations)), rows);
}

std::optional<Blocking> strided_blocking(const Circuit& circuit, Size world) {
    const int planes = planes_of(circuit);
    const auto lines = static_cast<int>(
        std::bit_floor(static_cast<unsigned>(std::min<std::int64_t>(world.width / line_cells, 32 / planes))));
    // Large circuits spend little of their time on shifts, and the narrowest tile only pays if it needs no margin.
    if (planes > 2 || (lines < 16 && world.width != 8 * line_cells)) {
        return std::nullopt;
    }
    Blocking blocking = deep_blocking(circuit, world);
    if (blocking.generations < fewest_strided_generations) {
        return std::nullopt;
    }
    const int plane_lines = lines + 2 * circuit.range;
    const int rows = std::min(blocking.layout.rows, block_lines / (plane_lines * planes));
    blocking.tile_lines = lines;
    blocking.buffer_rows += 2 * (rows - blocking.layout.rows);
    blocking.layout = {.rows = rows,
                       .plane_bytes = plane_lines * line_bytes,
                       .row_bytes = (plane_lines * planes | 1) * line_bytes,
                       .strided = true};
    return blocking;
}

Blocking shallow_blocking(const Circuit& circuit, Size world) {
    constexpr int rows = 4;
    return blocking_with(circuit, world, most_shallow_generations, rows);
}

} // namespace lifebreak
