#pragma once

#include "cpu/instruction_set.hpp"
#include "cpu/simd/tiling.hpp"
#include "world/grid.hpp"

namespace lifebreak {

/// A row of 8, 16 or 32 cache lines in which line j holds the columns j, j + lines, j + 2 * lines and so on. A cell's
/// side neighbours are then at the same place in the next lines, and a kernel needs no shifts.
struct StridedRows {
    StridedRows(InstructionSet set, int line_count);

    /// Which of the row's bits holds a column.
    [[nodiscard]] std::int64_t bit_of(std::int64_t x) const {
        return x % lines * line_cells + x % line_cells / lines * lines + x / line_cells;
    }

    int lines;
    /// Turns a plain row into a strided one, and a strided one back.
    void (*transpose)(Word* row) = nullptr;
    /// Gives each of `rows` rows `more` lines, with the columns that follow those of its last line. The row is a ring.
    void (*extend)(Word* top, std::int64_t row_words, int rows, int more) = nullptr;
};

} // namespace lifebreak
