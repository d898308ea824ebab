#pragma once

#include "patterns/pattern_file.hpp"

namespace lifebreak {

/// Where Golly puts the corner of the box, if the file says.
[[nodiscard]] std::optional<Point> stated_corner(const PatternFacts& facts);

struct Placement {
    Size world;
    /// Where the pattern's box starts in the world. The box may wrap around the edges.
    Point corner;
    /// The file's position lay outside the world, so the pattern was centred instead.
    bool moved = false;
};

/// Sizes a world for a pattern and finds its place. `asked` is the size wanted and `own` the file's torus; in both, a
/// side of 0 is open, and then at least the `usual` one. The pattern may turn out larger than the world.
[[nodiscard]] Placement place_pattern(const PatternFacts& facts, Size asked, Size own, Size usual);

} // namespace lifebreak
