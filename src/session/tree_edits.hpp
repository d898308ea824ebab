#pragma once

#include "session/cell_edits.hpp"
#include "world/quad_tree.hpp"

// Editing parts of an unbounded world that are too large for a Grid. The cost follows the distinct squares of the
// pattern, not its area or its cells.
namespace lifebreak {

/// The cells of a region, which may wrap round a tube, at the places that the region gives them.
[[nodiscard]] QuadTree cells_within(const Simulation& world, Rect region);

/// The cells of `region`, which holds them all, where `turned(region, turn)` lies.
[[nodiscard]] QuadTree turned(const QuadTree& cells, Rect region, Turn turn);

/// Clears a region of an unbounded world and then lays the cells over it, in one change. Both wrap round a tube.
void place_tree(Simulation& world, const QuadTree& cells, Rect cleared);

} // namespace lifebreak
