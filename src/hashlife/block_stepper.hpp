#pragma once

#include "cpu/instruction_set.hpp"
#include "rules/rule.hpp"
#include "world/quad_nodes.hpp"

#include <memory>

namespace lifebreak {

/// The level of the squares that are stepped cell by cell, and not from their parts: four leaves by four.
constexpr int block_level = leaf_level + 2;
constexpr int block_side = 1 << block_level;
/// The longest step after which a block's middle is still known.
constexpr int block_generations = block_side / 4;

/// Column x is bit x.
using BlockRow = std::uint64_t;

/// All that HashLife knows of a rule.
class BlockKernel {
public:
    static constexpr std::size_t most_blocks = 9;
    /// The distance from a row to the same row of the next plane. A kernel may read a little past the last block.
    static constexpr std::size_t rows_per_plane = (most_blocks + 1) * block_side;

    BlockKernel() = default;
    BlockKernel(const BlockKernel&) = delete;
    BlockKernel& operator=(const BlockKernel&) = delete;
    virtual ~BlockKernel() = default;

    /// Whether a step depends on whether it starts at an odd generation.
    [[nodiscard]] virtual bool strobes() const = 0;
    /// Steps blocks that lie end to end, in place. In each generation, cell (x, y) becomes the next state of cell
    /// (x + 1, y + 1), so a block loses two columns at its right and two rows at its bottom.
    virtual void run(BlockRow* rows, std::size_t blocks, int generations, bool odd) const = 0;
};

/// Steps by the rule's circuit, with the cpu engine's kernel. The rule has range 1.
[[nodiscard]] std::unique_ptr<BlockKernel> make_circuit_block_kernel(const Rule& rule, InstructionSet set);
/// Looks cells up in the rule's tree, for a rule of range 1 that has no circuit.
[[nodiscard]] std::unique_ptr<BlockKernel> make_tree_block_kernel(const Rule& rule, InstructionSet set);

/// Takes blocks from their nodes to a kernel and back.
class BlockStepper {
public:
    BlockStepper(std::unique_ptr<BlockKernel> kernel, int planes);

    [[nodiscard]] bool strobes() const { return kernel_->strobes(); }
    /// Replaces each of at most `BlockKernel::most_blocks` by its middle, that many generations later.
    void step(QuadNodes& nodes, std::span<NodeId> blocks, int generations, bool odd);

private:
    void unpack(const QuadNodes& nodes, NodeId block, BlockRow* rows) const;
    /// The four leaves that start `offset` cells right of and below the corner of a block.
    void cut_leaves(const BlockRow* rows, int offset, LeafRow* leaves) const;

    std::unique_ptr<BlockKernel> kernel_;
    int planes_;
    GrowingArray<BlockRow> rows_;
    GrowingArray<LeafRow> middles_;
};

} // namespace lifebreak
