#include "session/cell_edits.hpp"

#include <array>
#include <utility>

namespace lifebreak {

Change flood_fill(Point cell, Rect bounds, Brush brush, const Space& space) {
    const Rect region = at_most_the_world(bounds, space);
    // Where the region is all of a side that wraps, the fill goes round.
    const bool round_across = space.wraps_across() && region.width == space.size().width;
    const bool round_down = space.wraps_down() && region.height == space.size().height;
    const auto apply = [=](Simulation& world) {
        Grid cells = world.read(region);
        const auto inside = [&](Point place) {
            const Point kept{round_across ? wrapped(place.x, region.width) : place.x,
                             round_down ? wrapped(place.y, region.height) : place.y};
            return Rect::all_of(region.size()).contains(Rect::at(kept, {1, 1})) ? std::optional{kept} : std::nullopt;
        };
        const std::optional<Point> first = inside(cell - region.corner());
        if (!first || cells.at(*first) == brush.state || brush.state >= world.rule().states()) {
            return;
        }
        constexpr std::array<Point, 6> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}}};
        const State flooded = cells.at(*first);
        cells.set(*first, brush.state);
        for (std::vector<Point> shore{*first}; !shore.empty();) {
            for (const Point from : std::exchange(shore, {})) {
                for (const Point step : std::span{steps}.first(brush.lattice == Lattice::hexagons ? 6 : 4)) {
                    if (const auto next = inside(from + step); next && cells.at(*next) == flooded) {
                        cells.set(*next, brush.state);
                        shore.push_back(*next);
                    }
                }
            }
        }
        world.write(region.corner(), cells);
    };
    return {.name = "fill", .regions = std::vector{region}, .apply = apply, .by_hand = true};
}

} // namespace lifebreak
