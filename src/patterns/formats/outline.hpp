#pragma once

#include "patterns/pattern_file.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// What every format stores of a world besides its cells.
struct WorldOutline {
    /// With its surface, as in "B3/S23:T64,64".
    std::string rule;
    /// The world's comments, then a note of its frame if opening the file would otherwise give it another.
    std::vector<std::string> comments;
    /// The box around the live cells, in the world's coordinates.
    Rect box;
    /// The same box's corner in Golly's coordinates, or (0, 0) if it is empty.
    Point position;
};

[[nodiscard]] WorldOutline outline_of(const Simulation& world);

/// If `comment` is the note of a frame, records that in `facts` and returns true.
bool take_frame_note(std::string_view comment, PatternFacts& facts);

} // namespace lifebreak
