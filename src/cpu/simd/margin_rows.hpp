#pragma once

#include "cpu/simd/row_routines.hpp"

namespace lifebreak {

/// Copies one plane of the cells in `row`, which is one cell tall and may reach past the world's edges.
inline void copy_with_margins(const RowRoutines& routines, Word* to, const Grid& world, int plane, Rect row,
                              bool dead_edges) {
    const Size size = world.size();
    const std::int64_t y = wrapped(row.y, size.height);
    routines.copy_around(to, world.row(y, plane).data(), size.width, wrapped(row.x, size.width), row.width);
    if (dead_edges) {
        clear_bits(to, 0, y == row.y ? -row.x : row.width);
        clear_bits(to, size.width - row.x, row.width);
    }
}

} // namespace lifebreak
