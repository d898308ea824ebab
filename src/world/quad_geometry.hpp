#pragma once

#include "world/quad_tree.hpp"

// What the parts of QuadTree share.
namespace lifebreak {

constexpr std::int64_t side_of_level(int level) {
    return std::int64_t{1} << level;
}

inline Rect square_at(Point corner, int level) {
    return Rect::at(corner, {side_of_level(level), side_of_level(level)});
}

/// Where a quarter of a square of that level starts, from the square's corner.
constexpr Point quarter_offset(int quarter, int level) {
    return {quarter % 2 * side_of_level(level - 1), quarter / 2 * side_of_level(level - 1)};
}

inline bool overlap(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// Calls `visit` with each node of level `lowest` that is not empty and meets `region`.
template <typename Visit>
void for_each_node(const QuadNodes& nodes, PlacedNode node, int level, int lowest, Rect region, const Visit& visit) {
    if (node.id == 0 || !overlap(square_at(node.corner, level), region)) {
        return;
    }
    if (level <= lowest) {
        visit(node);
        return;
    }
    const Quarters quarters = nodes.quarters(node.id);
    for (int quarter = 0; quarter < 4; ++quarter) {
        for_each_node(nodes, {node.corner + quarter_offset(quarter, level), quarters[quarter]}, level - 1, lowest,
                      region, visit);
    }
}

/// A leaf's cells. `tile` is a leaf's size, and has the leaf's planes.
void unpack_leaf(std::span<const LeafRow> rows, Grid& tile);

} // namespace lifebreak
