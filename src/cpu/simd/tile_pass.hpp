#pragma once

#include "cpu/simd/blocking.hpp"
#include "cpu/simd/row_routines.hpp"
#include "cpu/simd/strided_rows.hpp"

namespace lifebreak {

/// Streams a tile down through a buffer, a block of rows at a time, and takes each block through all generations
/// before the next.
///
/// The kernel works in place and leaves its result `range` cells up and to the left. So each generation runs
/// 2 * range rows behind the one before, on rows which that one has finished, and a tile that is read from further up
/// and left ends up where it belongs. Rows are numbered from the first that is read.
struct TilePass {
    const RowRoutines& routines;
    /// Null for plain rows.
    const StridedRows* strided;
    const ColumnKernel& kernel;
    const Blocking& blocking;
    const Grid& from;
    Grid& to;
    Rect tile;
    int range;
    int generations;
    bool dead_edges;

    void run(Word* buffer) const;

private:
    [[nodiscard]] std::int64_t row_words() const { return blocking.layout.row_bytes / std::int64_t{sizeof(Word)}; }
    [[nodiscard]] std::int64_t plane_words() const { return blocking.layout.plane_bytes / std::int64_t{sizeof(Word)}; }
    [[nodiscard]] int drift() const { return range * generations; }
    /// The columns that the buffer holds after that many generations.
    [[nodiscard]] std::int64_t width_after(int done) const {
        return strided != nullptr ? strided->lines * line_cells : tile.width + 2 * (drift() - done * range);
    }

    void copy_in(std::int64_t first, std::int64_t end, Word* rows) const;
    /// Makes a block whose rows have had `done` generations ready for the next.
    void finish_block(Word* rows, std::int64_t first, int done) const;
    void kill_past_edges(Word* rows, std::int64_t first, int done) const;
    void kill_column(Word* rows, std::int64_t x) const;
    void copy_out(std::int64_t first, std::int64_t end, Word* rows) const;
    void prefetch(std::int64_t row_in, std::int64_t row_out) const;
};

} // namespace lifebreak
