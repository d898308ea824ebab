#pragma once

#include "patterns/pattern_file.hpp"
#include "world/space.hpp"

namespace lifebreak {

/// Where Golly puts the corner of the box, if the file says.
[[nodiscard]] std::optional<Point> stated_corner(const PatternFacts& facts);

struct Placement {
    Space space;
    /// Where the pattern's box starts in the world. The box may wrap around the edges.
    Point corner;
    /// The file's position lay outside the world, so the pattern was centred instead.
    bool moved = false;
};

/// Sizes a world for a pattern and finds its place. `asked` has the edges and the size wanted, where a side of 0 is at
/// least the `usual` one. `own` is the file's surface. The pattern may turn out larger than the world.
[[nodiscard]] Placement place_pattern(const PatternFacts& facts, Topology asked, Topology own, Size usual);

} // namespace lifebreak
