#include "hashlife/block_stepper.hpp"

namespace lifebreak {

BlockStepper::BlockStepper(std::unique_ptr<BlockKernel> kernel, int planes)
    : kernel_{std::move(kernel)}, planes_{planes}, rows_(planes * BlockKernel::rows_per_plane),
      middles_(BlockKernel::most_blocks * 4 * leaf_side * planes) {}

void BlockStepper::step(QuadNodes& nodes, std::span<NodeId> blocks, int generations, bool odd) {
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        unpack(nodes, blocks[at], &rows_[at * block_side]);
    }
    kernel_->run(rows_.data(), blocks.size(), generations, odd);
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        cut_leaves(&rows_[at * block_side], block_side / 4 - generations, &middles_[at * 4 * nodes.leaf_rows()]);
    }
    std::array<NodeId, 4 * BlockKernel::most_blocks> leaves;
    nodes.leaves({middles_.data(), middles_.size()}, std::span{leaves}.first(4 * blocks.size()));
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        blocks[at] =
            nodes.branch(block_level - 1, {leaves[4 * at], leaves[4 * at + 1], leaves[4 * at + 2], leaves[4 * at + 3]});
    }
}

void BlockStepper::unpack(const QuadNodes& nodes, NodeId block, BlockRow* rows) const {
    const Quarters quarters = nodes.quarters(block);
    for (int band = 0; band < 4; ++band) {
        const Quarters west = nodes.quarters(quarters[band & 2]);
        const Quarters east = nodes.quarters(quarters[(band & 2) + 1]);
        const int first = band % 2 * 2;
        for (int plane = 0; plane < planes_; ++plane) {
            const auto plane_of = [&](NodeId leaf) { return nodes.rows(leaf).subspan(plane * leaf_side); };
            const std::array leaves{plane_of(west[first]), plane_of(west[first + 1]), plane_of(east[first]),
                                    plane_of(east[first + 1])};
            BlockRow* top = rows + plane * BlockKernel::rows_per_plane + band * leaf_side;
            for (int y = 0; y < leaf_side; ++y) {
                // Joined in pairs, the rows are interleaved by vector instructions.
                const std::uint32_t left = leaves[0][y] | std::uint32_t{leaves[1][y]} << leaf_side;
                const std::uint32_t right = leaves[2][y] | std::uint32_t{leaves[3][y]} << leaf_side;
                top[y] = left | BlockRow{right} << 2 * leaf_side;
            }
        }
    }
}

void BlockStepper::cut_leaves(const BlockRow* rows, int offset, LeafRow* leaves) const {
    for (int leaf = 0; leaf < 4; ++leaf) {
        for (int plane = 0; plane < planes_; ++plane, leaves += leaf_side) {
            const BlockRow* top = rows + plane * BlockKernel::rows_per_plane + offset + leaf / 2 * leaf_side;
            for (int y = 0; y < leaf_side; ++y) {
                leaves[y] = static_cast<LeafRow>(top[y] >> (offset + leaf % 2 * leaf_side));
            }
        }
    }
}

} // namespace lifebreak
