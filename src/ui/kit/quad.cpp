#include "ui/kit/quad.hpp"

namespace lifebreak {

Quad Quad::of(Lattice lattice, ImVec2 corner, ImVec2 cells, float zoom) {
    const auto place = [&](float x, float y) { return corner + as_seen(lattice, ImVec2{x, y}) * zoom; };
    return {{corner, place(cells.x, 0), place(cells.x, cells.y), place(0, cells.y)}};
}

Quad Quad::centred_in(const Box& box, Lattice lattice, Size cells, float zoom) {
    const ImVec2 size{static_cast<float>(cells.width), static_cast<float>(cells.height)};
    return of(lattice, ImFloor(box.GetCenter() - as_seen(lattice, size) * zoom / 2), size, zoom);
}

Box Quad::bounds() const {
    Box box{corners[0], corners[0]};
    for (const ImVec2 corner : corners) {
        box.Add(corner);
    }
    return box;
}

Quad Quad::on_whole_pixels() const {
    Quad rounded = *this;
    for (ImVec2& corner : rounded.corners) {
        corner = {std::round(corner.x), std::round(corner.y)};
    }
    return rounded;
}

void fill_quad(const Quad& quad, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 solid = ImGui::GetFontTexUvWhitePixel();
    const auto& [first, second, third, fourth] = quad.corners;
    list.PrimReserve(6, 4);
    list.PrimQuadUV(first, second, third, fourth, solid, solid, solid, solid, colour);
}

void outline_quad(const Quad& quad, ImU32 colour, float thickness) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const ImVec2 corner : quad.on_whole_pixels().corners) {
        list.PathLineTo(corner + ImVec2{0.5F, 0.5F});
    }
    list.PathStroke(colour, ImDrawFlags_Closed, thickness);
}

std::array<ImVec2, 6> hexagon_round(ImVec2 middle, float zoom) {
    const float side = static_cast<float>(hexagon_width) * zoom / 2;
    const float tip = zoom * 2 / 3;
    return {middle + ImVec2{0, -tip}, middle + ImVec2{side, -tip / 2}, middle + ImVec2{side, tip / 2},
            middle + ImVec2{0, tip},  middle + ImVec2{-side, tip / 2}, middle + ImVec2{-side, -tip / 2}};
}

void fill_cell(Lattice lattice, ImVec2 middle, float zoom, float gap, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (lattice == Lattice::hexagons) {
        const auto corners = hexagon_round(middle, zoom - gap);
        list.AddConvexPolyFilled(corners.data(), corners.size(), colour);
    } else {
        const ImVec2 corner = ImFloor(middle - ImVec2{zoom - 1, zoom - 1} / 2);
        list.AddRectFilled(corner, corner + ImVec2{zoom - gap, zoom - gap}, colour);
    }
}

} // namespace lifebreak
