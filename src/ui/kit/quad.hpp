#pragma once

#include "render/lattice.hpp"
#include "ui/kit/box.hpp"

#include <array>

namespace lifebreak {

/// Where a rectangle of cells lies on the screen: its top left corner, and the others clockwise from there.
/// It is slanted among hexagons, and may be mirrored or turned.
struct Quad {
    std::array<ImVec2, 4> corners;

    /// `cells` laid out with their top left at `corner`, and rows that are `zoom` pixels apart.
    [[nodiscard]] static Quad of(Lattice lattice, ImVec2 corner, ImVec2 cells, float zoom);
    /// The same with their middle in that of `box`.
    [[nodiscard]] static Quad centred_in(const Box& box, Lattice lattice, Size cells, float zoom);

    /// The place at those shares of the way across and down.
    [[nodiscard]] ImVec2 at(ImVec2 share) const {
        return corners[0] + (corners[1] - corners[0]) * share.x + (corners[3] - corners[0]) * share.y;
    }
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] Quad on_whole_pixels() const;
};

/// Its edges are hard, so that quads which meet show no seam.
void fill_quad(const Quad& quad, ImU32 colour);
void outline_quad(const Quad& quad, ImU32 colour, float thickness);

/// The corners of the hexagon that is drawn for a cell, in a lattice whose rows are `zoom` pixels apart.
[[nodiscard]] std::array<ImVec2, 6> hexagon_round(ImVec2 middle, float zoom);
/// A square or a hexagon that leaves `gap` pixels to its neighbours.
void fill_cell(Lattice lattice, ImVec2 middle, float zoom, float gap, ImU32 colour);

} // namespace lifebreak
