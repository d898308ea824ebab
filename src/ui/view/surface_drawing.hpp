#pragma once

#include "ui/kit/kit.hpp"
#include "ui/view/viewport.hpp"

// Putting a picture of cells on the screen as its surface asks, and showing how the surface's edges are joined.
namespace lifebreak {

/// A plain torus repeats. Any other world is drawn once, with faint copies of itself past the edges that are joined.
/// `grid` is the colour of the lines between the picture's pixels.
void draw_surface(Kit& ui, const Viewport& view, const Picture& picture, const CellColours& colours, ImU32 grid);

/// For any space but a plain torus. Joined edges get one colour, and arrows that meet when they are laid together.
void draw_edges(const Kit& ui, const Viewport& view);

} // namespace lifebreak
