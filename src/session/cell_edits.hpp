#pragma once

#include "session/history.hpp"

#include <span>

// The changes that the editing tools make, and the geometry behind them.
namespace lifebreak {

enum class Turn { clockwise, anticlockwise, left_right, top_bottom };

[[nodiscard]] Grid turned(const Grid& cells, Turn turn);
/// Where a region lies after turning about its middle. Turning back gives the same region.
[[nodiscard]] Rect turned(Rect region, Turn turn);

/// One cell for each square of `block` cells a side, alive if any of them is not dead.
[[nodiscard]] Grid shrunk(const Grid& cells, std::int64_t block);

/// The cells that a selection stands for. If it is the whole world, that is only the box round the live ones.
[[nodiscard]] Rect selected_part(const Simulation& world, Rect selection);

struct Brush {
    /// A brush is a disc of this many cells across.
    int diameter = 1;
    /// The state that it paints; 0 erases.
    State state = 1;
};

/// The square round the disc of a brush on that cell.
[[nodiscard]] Rect brush_square(Point cell, int diameter);

/// An unbroken line through `path`, whose cells need not be wrapped.
[[nodiscard]] Change stroke(std::span<const Point> path, Brush brush, Size world);

/// These throw an InputError if the result does not fit the world.
[[nodiscard]] Change turn_region(Rect region, Turn turn, Size world);
[[nodiscard]] Change paste(std::shared_ptr<const Grid> cells, Point corner, Blend blend, Size world);
void check_fits(Size pattern, Size world);

/// Without a region it is the whole world, which then starts again at generation 0.
[[nodiscard]] Change fill(std::optional<Rect> region, const Soup& soup);

} // namespace lifebreak
