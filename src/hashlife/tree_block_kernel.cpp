#include "cpu/simd/tree_rows.hpp"
#include "hashlife/block_stepper.hpp"

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

/// Such rules often move a few signals through a still machine, so only the rows near a change are looked up again.
class TreeBlockKernel final : public BlockKernel {
public:
    TreeBlockKernel(const Rule& rule, InstructionSet set)
        : routines_{tree_rows(set)}, lookup_{tree_lookup(rule)}, planes_{plane_count(rule)} {}

    [[nodiscard]] bool strobes() const override { return false; }

    void run(BlockRow* rows, std::size_t blocks, int generations, bool /*odd*/) const override {
        for (std::size_t block = 0; block < blocks; ++block) {
            run_block(rows + block * block_side, generations);
        }
    }

private:
    static_assert(block_side == tree_batch);
    static constexpr std::size_t plane_bytes = rows_per_plane * sizeof(BlockRow);
    /// A bit for each row of a block.
    using RowSet = std::uint64_t;
    /// With a spare row above and below. A row's first and last cells see the ends of other rows, and turn to junk.
    using Cells = std::array<State, (block_side + 2) * block_side>;

    static State* row_of(Cells& cells, int y) { return &cells[(y + 1) * block_side]; }

    void run_block(BlockRow* rows, int generations) const {
        Cells cells{};
        RowSet changed = 0;
        for (int y = 0; y < block_side; ++y) {
            for (int plane = 0; plane < planes_; ++plane) {
                changed |= RowSet{rows[y + plane * rows_per_plane] != 0} << y;
            }
            routines_.unpack(row_of(cells, y), rows + y, plane_bytes, planes_, block_side);
        }
        for (int done = 1; done <= generations; ++done) {
            changed = step_rows(cells, changed | changed << 1 | changed >> 1, done);
        }
        for (int y = 0; y < block_side - 2 * generations; ++y) {
            routines_.pack(rows + y, plane_bytes, planes_, row_of(cells, y + generations) + generations, block_side);
        }
    }

    /// Steps the `awake` rows, but for `margin` cells on every side. Returns those that changed.
    RowSet step_rows(Cells& cells, RowSet awake, int margin) const {
        Cells next;
        awake &= ~RowSet{0} << margin & ~RowSet{0} >> margin;
        for (RowSet rest = awake; rest != 0; rest &= rest - 1) {
            const int y = std::countr_zero(rest);
            routines_.look_up(row_of(next, y), {row_of(cells, y - 1), row_of(cells, y), row_of(cells, y + 1)}, lookup_,
                              block_side);
        }
        RowSet changed = 0;
        for (RowSet rest = awake; rest != 0; rest &= rest - 1) {
            const int y = std::countr_zero(rest);
            const std::span inner{row_of(next, y) + margin, row_of(next, y) + block_side - margin};
            if (!std::equal(inner.data(), inner.data() + inner.size(), row_of(cells, y) + margin)) {
                std::ranges::copy(inner, row_of(cells, y) + margin);
                changed |= RowSet{1} << y;
            }
        }
        return changed;
    }

    TreeRows routines_;
    TreeLookup lookup_;
    int planes_;
};

} // namespace

std::unique_ptr<BlockKernel> make_tree_block_kernel(const Rule& rule, InstructionSet set) {
    return std::make_unique<TreeBlockKernel>(rule, set);
}

} // namespace lifebreak
