#pragma once

#include "recording/cell_painter.hpp"

namespace lifebreak {

/// Steps in pieces, between which the recording can be cancelled.
void advance(Simulation& world, std::uint64_t generations, const RecordingProgress& progress);

/// How a pattern repeats. The default stands for a camera at rest.
struct Loop {
    std::uint64_t period = 1;
    Point shift;
    /// A gun's stream never ends, so only its surroundings repeat.
    bool emits = false;

    /// Where a camera that follows the pattern from `corner` is after that many generations.
    [[nodiscard]] Viewpoint viewpoint(Point corner, std::uint64_t generations) const;
};

/// What the world's pattern would do alone on the open plane, if it is an oscillator, a spaceship or a gun.
[[nodiscard]] std::optional<Loop> loop_of(const Simulation& world, const RecordingProgress& progress);

/// The generations until the cells in `crop` repeat, if they then keep doing so for `length` generations, which is a
/// multiple of the period. It steps `world`.
[[nodiscard]] std::optional<std::uint64_t> generations_until_looping(Simulation world, const Loop& loop, Rect crop,
                                                                     std::uint64_t length,
                                                                     const RecordingProgress& progress);

} // namespace lifebreak
