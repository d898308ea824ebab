#include "ui/view/surface_drawing.hpp"

#include "ui/view/neighbour_copies.hpp"

#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

constexpr std::uint32_t veil_alpha = 0xb8;

Box on_whole_pixels(const Box& box) {
    return {ImFloor(box.Min + ImVec2{0.5F, 0.5F}), ImFloor(box.Max + ImVec2{0.5F, 0.5F})};
}

/// When more than the whole torus is in view, only the copy round the middle stays bright.
void veil_repeats(const Viewport& view, Rgb dead) {
    const Size size = view.camera.space().size();
    const ImVec2 world = as_pixel(glm::dvec2{size.width, size.height} * view.camera.scale());
    const ImVec2 margin = ImFloor(ImMax((view.area.GetSize() - world) / 2, {}));
    Box rest = view.area;
    for (const Box& strip :
         {cut_left(rest, margin.x), cut_right(rest, margin.x), cut_top(rest, margin.y), cut_bottom(rest, margin.y)}) {
        ImGui::GetWindowDrawList()->AddRectFilled(strip.Min, strip.Max, packed_colour(dead, veil_alpha));
    }
}

/// Draws the world where `copy` puts it, and returns the part of the view that it takes.
Box draw_copy(Kit& ui, const Viewport& view, const Picture& picture, const NeighbourCopy& copy, Rgb dead, ImU32 grid) {
    Box box = on_whole_pixels(view.box_of(copy.place_of(view.camera.space().extent())));
    box.ClipWithFull(view.area);
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, packed_colour(dead));
    const Rect cells = picture.framing().cells();
    // The last picture of an unbounded world may be from so far out that its corners cannot be placed.
    constexpr double most_pixels = 5e5;
    if (box.GetWidth() > 0 && box.GetHeight() > 0 &&
        static_cast<double>(std::max(cells.width, cells.height)) * view.camera.scale() < most_pixels) {
        const auto corner = [&](std::int64_t x, std::int64_t y) { return view.pixel_of(copy.corner_of({x, y})); };
        ImGui::PushClipRect(box.Min, box.Max, true);
        ui.picture(picture,
                   {corner(cells.x, cells.y), corner(cells.right(), cells.y), corner(cells.right(), cells.bottom()),
                    corner(cells.x, cells.bottom())},
                   grid);
        ImGui::PopClipRect();
    }
    return box;
}

/// One edge of the world. `axis` is 0 for one that runs across, and 1 for one that runs down.
struct Edge {
    int axis = 0;
    /// Whether it is the bottom or the right one.
    bool far = false;
    Join join = Join::plain;
    /// How far along its arrows lie from those of the edge that it is joined to.
    std::int64_t shift = 0;
};

void draw_arrow(const Kit& ui, ImVec2 middle, ImVec2 forward, int heads, ImU32 colour) {
    const float length = ui.px(6);
    const ImVec2 sideways{forward.y * length, forward.x * length};
    for (int head = 0; head < heads; ++head) {
        const ImVec2 base =
            middle + forward * length * (1.6F * static_cast<float>(head) - 0.8F * static_cast<float>(heads));
        ImGui::GetWindowDrawList()->AddTriangleFilled(base + sideways, base - sideways, base + forward * length * 1.8F,
                                                      colour);
    }
}

/// The pixel along an edge at which one of its arrows lies, and the pixels from each to the next.
std::pair<double, double> arrow_places(const Viewport& view, const Edge& edge) {
    const Space& space = view.camera.space();
    const double scale = view.camera.scale();
    const double room = view.area.GetSize()[edge.axis];
    if ((edge.axis == 0 ? space.edges().left_right : space.edges().top_bottom) == Join::open) {
        const auto spacing = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(room / 3 / scale)));
        const Point near = aligned_outwards(Rect::at(view.camera.centre().cell, {1, 1}), spacing).corner();
        return {view.camera.pixel_of({near})[edge.axis], static_cast<double>(spacing) * scale};
    }
    const double length = static_cast<double>(edge.axis == 0 ? space.size().width : space.size().height) * scale;
    const double spacing =
        length / static_cast<double>(std::bit_ceil(static_cast<std::uint64_t>(std::ceil(length / room))));
    return {view.camera.pixel_of({{edge.shift, edge.shift}})[edge.axis] + spacing / 2, spacing};
}

void draw_edge(const Kit& ui, const Viewport& view, const Edge& edge) {
    const Box world = on_whole_pixels(view.box_of(view.camera.space().extent()));
    const int across = 1 - edge.axis;
    const float half = ui.px(1);
    const float line = edge.far ? world.Max[across] + half : world.Min[across] - half;
    const float from = std::max(world.Min[edge.axis] - 2 * half, view.area.Min[edge.axis]);
    const float to = std::min(world.Max[edge.axis] + 2 * half, view.area.Max[edge.axis]);
    const auto pixel = [&](float along, float aside) {
        return edge.axis == 0 ? ImVec2{along, aside} : ImVec2{aside, along};
    };

    // A sphere pairs each edge with the one beside it, and the other surfaces with the one opposite.
    const bool second_pair = edge.join == Join::adjacent ? edge.far : edge.axis == 1;
    const ImU32 colour = edge.join == Join::dead ? palette::danger : second_pair ? palette::violet : palette::amber;
    ImGui::GetWindowDrawList()->AddRectFilled(pixel(from, line - half), pixel(to, line + half), colour);
    if (edge.join == Join::dead || to - from < ui.px(30)) {
        return;
    }
    const ImVec2 forward = pixel(edge.join == Join::twisted && edge.far ? -1 : 1, 0);
    const auto [anchor, spacing] = arrow_places(view, edge);
    const double start = view.area.Min[edge.axis] + anchor;
    const double first = start + std::ceil((from - start) / spacing) * spacing;
    for (int arrow = 0; first + arrow * spacing < to; ++arrow) {
        draw_arrow(ui, pixel(static_cast<float>(first + arrow * spacing), line), forward, second_pair ? 2 : 1, colour);
    }
}

} // namespace

void draw_surface(Kit& ui, const Viewport& view, const Picture& picture, const CellColours& colours, ImU32 grid) {
    const Space& space = view.camera.space();
    if (space.is_torus()) {
        ui.picture(picture, view.box_of(picture.framing().cells()), grid);
        veil_repeats(view, colours.dead);
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect world = space.extent();
    if (!view.box_of(world).Contains(view.area)) {
        list.AddRectFilled(view.area.Min, view.area.Max, packed_colour(colours.dead));
        list.AddRectFilled(view.area.Min, view.area.Max, packed_colour(colours.grid, 0xa0));
    }
    const Size painted = intersection(picture.framing().cells(), world).size();
    const bool spans_world = (painted.width == world.width || space.edges().left_right == Join::open) &&
                             (painted.height == world.height || space.edges().top_bottom == Join::open);
    for (const NeighbourCopy& copy : spans_world ? neighbour_copies(space) : std::vector<NeighbourCopy>{}) {
        const Box box = draw_copy(ui, view, picture, copy, colours.dead, 0);
        list.AddRectFilled(box.Min, box.Max, packed_colour(colours.dead, veil_alpha));
        list.AddRect(box.Min, box.Max, packed_colour(colours.grid));
    }
    draw_copy(ui, view, picture, {}, colours.dead, grid);
}

void draw_edges(const Kit& ui, const Viewport& view) {
    const Edges edges = view.camera.space().edges();
    // A cell that leaves by a plain edge comes in further on, and one that leaves by a twisted edge is mirrored first.
    const auto far_shift = [](Join join, std::int64_t shift) { return join == Join::plain ? -shift : shift; };
    for (const Edge& edge : {Edge{0, false, edges.top_bottom},
                             {0, true, edges.top_bottom, far_shift(edges.top_bottom, edges.shift_x)},
                             {1, false, edges.left_right},
                             {1, true, edges.left_right, far_shift(edges.left_right, edges.shift_y)}}) {
        if (edge.join != Join::open) {
            draw_edge(ui, view, edge);
        }
    }
}

} // namespace lifebreak
