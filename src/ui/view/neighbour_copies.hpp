#pragma once

#include "world/space.hpp"

#include <vector>

namespace lifebreak {

/// A copy of the world as it lies past one of its edges: moved, and perhaps mirrored or turned.
struct NeighbourCopy {
    /// Where the top left of the cell (0, 0) comes to lie.
    Point origin;
    /// Where one step to the right leads in the copy, and one step down.
    Point right{1, 0};
    Point down{0, 1};

    /// Where the top left of that cell comes to lie, which may be any corner of the cell's copy.
    [[nodiscard]] Point corner_of(Point cell) const {
        return origin + Point{right.x * cell.x + down.x * cell.y, right.y * cell.x + down.y * cell.y};
    }
    [[nodiscard]] Rect place_of(Rect cells) const;
    /// The cells whose copies lie at `place`.
    [[nodiscard]] Rect cells_at(Rect place) const;
    bool operator==(const NeighbourCopy&) const = default;
};

/// The copies that surround the world, each once. There is none past a dead edge.
[[nodiscard]] std::vector<NeighbourCopy> neighbour_copies(const Space& space);

} // namespace lifebreak
