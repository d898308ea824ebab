#include "ui/view/neighbour_copies.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// The copy that holds a place outside the world, which stands for `cell`.
NeighbourCopy copy_holding(const Space& space, Point place, Point cell) {
    const Edges edges = space.edges();
    const bool beside = divide_down(place.x, space.size().width) != 0;
    const bool above_or_below = divide_down(place.y, space.size().height) != 0;
    NeighbourCopy copy;
    if (edges.has(Join::adjacent) && beside != above_or_below) {
        copy.right = {0, beside ? 1 : -1};
        copy.down = {beside ? -1 : 1, 0};
    } else {
        const auto reverses = [](Join join) { return join == Join::twisted || join == Join::adjacent; };
        copy.right.x = above_or_below && reverses(edges.top_bottom) ? -1 : 1;
        copy.down.y = beside && reverses(edges.left_right) ? -1 : 1;
    }
    copy.origin = place - copy.place_of(Rect::at(cell, {1, 1})).corner();
    return copy;
}

} // namespace

Rect NeighbourCopy::place_of(Rect cells) const {
    const Point one = corner_of(cells.corner());
    const Point other = corner_of({cells.right(), cells.bottom()});
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x), std::abs(one.y - other.y)};
}

Rect NeighbourCopy::cells_at(Rect place) const {
    // Mirroring and turning are undone by the transposed steps.
    return NeighbourCopy{{}, {right.x, down.x}, {right.y, down.y}}.place_of(place.moved(-origin));
}

std::vector<NeighbourCopy> neighbour_copies(const Space& space) {
    // A shift lets two copies share the room past one edge, and each then holds one end of it.
    const auto ends = [](std::int64_t side) {
        return std::vector{-side, std::int64_t{-1}, std::int64_t{0}, side - 1, side, 2 * side - 1};
    };
    std::vector<NeighbourCopy> copies;
    for (const std::int64_t y : ends(space.size().height)) {
        for (const std::int64_t x : ends(space.size().width)) {
            const std::optional<Point> cell = space.cell_at({x, y});
            const NeighbourCopy copy = cell ? copy_holding(space, {x, y}, *cell) : NeighbourCopy{};
            if (copy != NeighbourCopy{} && std::ranges::find(copies, copy) == copies.end()) {
                copies.push_back(copy);
            }
        }
    }
    return copies;
}

} // namespace lifebreak
