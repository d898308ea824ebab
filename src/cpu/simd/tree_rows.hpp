#pragma once

#include "cpu/instruction_set.hpp"
#include "rules/rule_tree.hpp"
#include "world/grid.hpp"

namespace lifebreak {

/// A tree's routines work on whole batches of this many cells, so the rows that they get have room for those.
constexpr int tree_batch = 64;

/// Looking rows of cells up in a rule's tree, with a byte for each cell. Compiled for one instruction set.
struct TreeRows {
    /// Each plane's bits start `plane_bytes` after the last one's.
    void (*unpack)(State* states, const void* bits, std::size_t plane_bytes, int planes, int count);
    void (*pack)(void* bits, std::size_t plane_bytes, int planes, const State* states, int count);
    /// `rows` are the row above, the row itself and the row below. Each has one more cell on either side.
    void (*look_up)(State* next, const std::array<const State*, 3>& rows, const TreeLookup& lookup, int count);
};

[[nodiscard]] TreeRows tree_rows(InstructionSet set);

} // namespace lifebreak
