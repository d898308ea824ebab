#include "ui/view/surface_drawing.hpp"

#include "ui/view/neighbour_copies.hpp"

#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

constexpr std::uint32_t veil_alpha = 0xb8;

/// When more than the whole torus is in view, only the copy round the middle stays bright.
void veil_repeats(const Viewport& view, Rgb dead) {
    const Camera& camera = view.camera;
    const Size size = camera.space().size();
    const Size seen = camera.cells_in_view(16).size();
    // Both are from the middle of the view, in rows and columns of a pixel each.
    const ImVec2 outer = as_pixel(glm::dvec2{seen.width, seen.height} * camera.scale() / 2.0);
    const ImVec2 inner = ImMin(as_pixel(glm::dvec2{size.width, size.height} * camera.scale() / 2.0), outer);
    Box rest{ImVec2{} - outer, outer};
    const ImVec2 margin = outer - inner;
    for (const Box& strip :
         {cut_left(rest, margin.x), cut_right(rest, margin.x), cut_top(rest, margin.y), cut_bottom(rest, margin.y)}) {
        const ImVec2 corner = view.area.GetCenter() + as_seen(camera.lattice(), strip.Min);
        fill_quad(Quad::of(camera.lattice(), corner, strip.GetSize(), 1), packed_colour(dead, veil_alpha));
    }
}

/// Draws those of the picture's cells that lie in `cells`, where `copy` puts them.
void draw_copy(Kit& ui, const Viewport& view, const Picture& picture, Rect cells, const NeighbourCopy& copy,
               ImU32 grid) {
    const Framing& framing = picture.framing();
    const Rect shown = intersection(framing.cells(), copy.cells_at(view.near_part(copy.place_of(cells))));
    if (shown.empty()) {
        return;
    }
    const auto in_picture = [&](Point cell) {
        return as_pixel((Place{cell} - Place{framing.corner}) / static_cast<double>(framing.block));
    };
    const auto corner = [&](std::int64_t x, std::int64_t y) { return view.pixel_of(copy.corner_of({x, y})); };
    ui.picture(picture,
               {{corner(shown.x, shown.y), corner(shown.right(), shown.y), corner(shown.right(), shown.bottom()),
                 corner(shown.x, shown.bottom())}},
               {.part = Box{in_picture(shown.corner()), in_picture({shown.right(), shown.bottom()})},
                .lattice = view.camera.lattice(),
                .grid = grid});
}

/// Makes every tenth line from the origin bolder. They are few, so this costs less than a test in every pixel.
void draw_tenth_lines(const Viewport& view, Rect cells, ImU32 grid) {
    const Rect near = view.near_part(cells);
    const ImU32 strength = grid >> IM_COL32_A_SHIFT;
    if (strength == 0 || near.empty() || view.camera.lattice() != Lattice::squares) {
        return;
    }
    // Grey is bolder than the grid on a dark ground and on a light one.
    const ImU32 ink = packed_colour(0x8c8c8c, strength * 3 / 10);
    const Box box = view.quad_of(near).on_whole_pixels().bounds();
    const Point to_origin = view.camera.space().origin() - near.corner();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::int64_t x = near.x + wrapped(to_origin.x, 10); x < near.right(); x += 10) {
        const float left = std::ceil(view.pixel_of({x, near.y}).x - 0.5F);
        list.AddRectFilled({left, box.Min.y}, {left + 1, box.Max.y}, ink);
    }
    for (std::int64_t y = near.y + wrapped(to_origin.y, 10); y < near.bottom(); y += 10) {
        const float top = std::ceil(view.pixel_of({near.x, y}).y - 0.5F);
        list.AddRectFilled({box.Min.x, top}, {box.Max.x, top + 1}, ink);
    }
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
    const ImVec2 sideways{-forward.y * length, forward.x * length};
    for (int head = 0; head < heads; ++head) {
        const ImVec2 base =
            middle + forward * length * (1.6F * static_cast<float>(head) - 0.8F * static_cast<float>(heads));
        ImGui::GetWindowDrawList()->AddTriangleFilled(base + sideways, base - sideways, base + forward * length * 1.8F,
                                                      colour);
    }
}

/// The cells from `start` along an edge to one of its arrows, and from each arrow to the next.
std::pair<double, double> arrow_places(const Viewport& view, const Edge& edge, std::int64_t start) {
    const Space& space = view.camera.space();
    const double room = view.area.GetSize()[edge.axis] / view.camera.scale();
    if ((edge.axis == 0 ? space.edges().left_right : space.edges().top_bottom) == Join::open) {
        const auto spacing = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(room / 3)));
        return {static_cast<double>(wrapped(-start, spacing)), static_cast<double>(spacing)};
    }
    const auto length = static_cast<double>(edge.axis == 0 ? space.size().width : space.size().height);
    const double spacing =
        length / static_cast<double>(std::bit_ceil(static_cast<std::uint64_t>(std::ceil(length / room))));
    return {static_cast<double>(edge.shift - start) + spacing / 2, spacing};
}

void draw_edge(const Kit& ui, const Viewport& view, const Edge& edge) {
    // An edge that is out of view is drawn where the near part ends, which is out of view too.
    const Rect near = view.near_part(view.camera.space().extent());
    const Quad world = view.quad_of(near).on_whole_pixels();
    const auto end = [&](float share) {
        return world.at(edge.axis == 0 ? ImVec2{share, edge.far ? 1.0F : 0} : ImVec2{edge.far ? 1.0F : 0, share});
    };
    const float length = std::sqrt(ImLengthSqr(end(1) - end(0)));
    if (length == 0) {
        return;
    }
    const ImVec2 along = (end(1) - end(0)) / length;
    const ImVec2 outwards = ImVec2{-along.y, along.x} * (edge.far == (edge.axis == 0) ? 1.0F : -1.0F);
    const float width = 2 * ui.px(1);
    const float hexagon_tips =
        view.camera.lattice() == Lattice::hexagons ? static_cast<float>(view.camera.scale()) / 6 : 0;
    const ImVec2 from = end(0) + outwards * hexagon_tips - along * (width + hexagon_tips);
    const ImVec2 to = end(1) + outwards * hexagon_tips + along * (width + hexagon_tips);

    // A sphere pairs each edge with the one beside it, and the other surfaces with the one opposite.
    const bool second_pair = edge.join == Join::adjacent ? edge.far : edge.axis == 1;
    const ImU32 colour = edge.join == Join::dead ? palette::danger : second_pair ? palette::violet : palette::amber;
    fill_quad({{from, to, to + outwards * width, from + outwards * width}}, colour);
    if (edge.join == Join::dead || length < ui.px(30)) {
        return;
    }
    const ImVec2 forward = along * (edge.join == Join::twisted && edge.far ? -1.0F : 1.0F);
    const auto [anchor, spacing] = arrow_places(view, edge, edge.axis == 0 ? near.x : near.y);
    const auto cells = static_cast<double>(edge.axis == 0 ? near.width : near.height);
    const double first = anchor - std::floor(anchor / spacing) * spacing;
    for (int arrow = 0; first + arrow * spacing < cells; ++arrow) {
        const ImVec2 place = end(static_cast<float>((first + arrow * spacing) / cells));
        draw_arrow(ui, place + outwards * (hexagon_tips + width / 2), forward, second_pair ? 2 : 1, colour);
    }
}

} // namespace

void draw_surface(Kit& ui, const Viewport& view, const Picture& picture, const CellColours& colours, ImU32 grid) {
    const Space& space = view.camera.space();
    if (space.is_torus()) {
        draw_copy(ui, view, picture, picture.framing().cells(), {}, grid);
        draw_tenth_lines(view, picture.framing().cells(), grid);
        veil_repeats(view, colours.dead);
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect world = space.extent();
    if (!world.contains(view.camera.cells_in_view())) {
        list.AddRectFilled(view.area.Min, view.area.Max, packed_colour(colours.dead));
        list.AddRectFilled(view.area.Min, view.area.Max, packed_colour(colours.grid, 0xa0));
    }
    const Size painted = intersection(picture.framing().cells(), world).size();
    const bool spans_world = (painted.width == world.width || space.edges().left_right == Join::open) &&
                             (painted.height == world.height || space.edges().top_bottom == Join::open);
    for (const NeighbourCopy& copy : spans_world ? neighbour_copies(space) : std::vector<NeighbourCopy>{}) {
        // Mirrored or turned by a quarter, hexagons no longer fit their lattice.
        if (view.camera.lattice() == Lattice::hexagons && (copy.right.x == 0 || copy.right.x != copy.down.y)) {
            continue;
        }
        const Quad quad = view.quad_of(copy.place_of(world));
        fill_quad(quad, packed_colour(colours.dead));
        draw_copy(ui, view, picture, world, copy, 0);
        fill_quad(quad, packed_colour(colours.dead, veil_alpha));
        outline_quad(quad, packed_colour(colours.grid), 1);
    }
    fill_quad(view.quad_of(world), packed_colour(colours.dead));
    draw_copy(ui, view, picture, world, {}, grid);
    draw_tenth_lines(view, world, grid);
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
