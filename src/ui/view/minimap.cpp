#include "ui/view/minimap.hpp"

#include <glm/common.hpp>

#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

std::int64_t block_to_fit(Size cells, std::int64_t pixels) {
    const std::int64_t longest = std::max(cells.width, cells.height);
    return static_cast<std::int64_t>(std::bit_ceil<std::uint64_t>(divide_up(longest, pixels)));
}

Framing whole_world_framing(Size world, std::int64_t pixels) {
    const std::int64_t block = block_to_fit(world, pixels);
    return {{}, block, {divide_up(world.width, block), divide_up(world.height, block)}};
}

/// A square that moves and grows in jumps, so that the map stands still while the pattern changes a little.
Framing pattern_framing(Rect pattern, std::int64_t pixels) {
    constexpr std::int64_t largest_block = std::int64_t{1} << 53;
    constexpr std::int64_t jump = 8;
    const std::int64_t block = std::min(block_to_fit(pattern.size(), pixels - 2 * jump), largest_block);
    const Rect square = Rect::at(Place::middle_of(pattern).cell, {}).grown(pixels / 2 * block);
    return {aligned_outwards(square.moved({jump / 2 * block, jump / 2 * block}), jump * block).corner(),
            block,
            {pixels, pixels}};
}

void draw_outline(const Kit& ui, ImVec2 middle, ImVec2 half) {
    const Box frame{ImFloor(middle - half), ImFloor(middle + half)};
    // The dark edge keeps the outline visible in light themes.
    ImGui::GetWindowDrawList()->AddRect(frame.Min, frame.Max, palette::well, 0, 0, ui.px(3));
    ImGui::GetWindowDrawList()->AddRect(frame.Min, frame.Max, palette::amber, 0, 0, ui.px(1));
}

/// `map` shows the cells of `mapped`, and lies in `frame`.
void draw_view_outline(const Kit& ui, const Viewport& view, const Box& frame, const Quad& map, Rect mapped) {
    const glm::dvec2 extent{mapped.width, mapped.height};
    const double zoom = frame.GetHeight() / extent.y;
    const glm::dvec2 zooms{
        (map.corners[1].x - map.corners[0].x) / as_seen(view.camera.lattice(), glm::dvec2{extent.x, 0}).x, zoom};
    const ImVec2 half = ImMax(as_pixel(as_dvec(view.area.GetSize()) / view.camera.scale() * zooms) / 2, ui.px(2, 2));
    const glm::dvec2 centre = (view.camera.centre() - Place{mapped.corner()}) / extent;
    ImGui::PushClipRect(frame.Min, frame.Max, true);
    if (view.camera.space().is_torus()) {
        for (const float dy : {-1.0F, 0.0F, 1.0F}) {
            for (const float dx : {-1.0F, 0.0F, 1.0F}) {
                draw_outline(ui, map.at(as_pixel(glm::fract(centre)) + ImVec2{dx, dy}),
                             ImMin(half, frame.GetSize() / 2));
            }
        }
    } else {
        // A view that is off the map stays on its rim, on the side where it is.
        const ImVec2 middle = map.at(as_pixel(centre));
        const Box outline{ImClamp(middle - half, frame.Min, frame.Max - ui.px(4, 4)),
                          ImClamp(middle + half, frame.Min + ui.px(4, 4), frame.Max)};
        draw_outline(ui, outline.GetCenter(), outline.GetSize() / 2);
    }
    ImGui::PopClipRect();
}

/// The slant of `cells` in that lattice, stretched to fill `frame`.
Quad quad_filling(const Box& frame, Lattice lattice, Size cells) {
    const auto seen = size_seen<glm::dvec2>(lattice, cells);
    const ImVec2 slant{frame.GetWidth() * static_cast<float>(-as_seen(lattice, glm::dvec2{0, seen.y}).x / seen.x), 0};
    return {{frame.GetTL() + slant, frame.GetTR(), frame.GetBR() - slant, frame.GetBL()}};
}

} // namespace

std::optional<Place> Minimap::draw(Kit& ui, const Viewport& view, LiveCells& cells, const Shading& shading,
                                   Rect pattern) {
    const Space& space = view.camera.space();
    const Lattice lattice = view.camera.lattice();
    const glm::dvec2 spare =
        as_dvec(view.area.GetSize()) - size_seen<glm::dvec2>(lattice, space.size()) * view.camera.scale() * 0.99;
    const bool all_in_view =
        space.is_torus()
            ? std::min(spare.x, spare.y) > 0
            : view.camera.cells_in_view(1).contains(space.is_unbounded() ? pattern : space.extent()) &&
                  inset(view.area, -1).Contains(view.quad_of(space.is_unbounded() ? pattern : space.extent()).bounds());
    // The wider view is needed where the map would meet the zoom buttons.
    if ((all_in_view && !dragged_) || (space.is_unbounded() && pattern.empty()) || view.area.GetWidth() < ui.px(530)) {
        dragged_ = false;
        cells.watch(Pane::map, {});
        return std::nullopt;
    }
    const float side = ui.px(128);
    paint(ui, cells,
          space.is_unbounded() ? pattern_framing(pattern, std::lround(side))
                               : whole_world_framing(space.size(), std::lround(side)),
          shading);
    const Rect mapped = space.is_unbounded() ? picture_.framing().cells() : space.extent();
    if (mapped.empty()) {
        return std::nullopt;
    }

    const glm::dvec2 extent{mapped.width, mapped.height};
    const auto seen = size_seen<glm::dvec2>(lattice, mapped.size());
    const ImVec2 size = ImMax(ImFloor(as_pixel(seen / std::max(extent.x, extent.y)) * side), ui.px(12, 12));
    std::optional<Place> chosen;
    ui.floating("Minimap", inset(view.area, ui.px(12)), {1, 1}, [&] {
        ui.hot_spot("Minimap", size);
        const Box frame = last_item();
        dragged_ = ImGui::IsItemActive();
        if (dragged_) {
            const glm::dvec2 way = as_dvec((ImGui::GetMousePos() - frame.GetCenter()) / size) * seen;
            chosen = Place{mapped.corner()} + glm::clamp(in_cells(lattice, way) + extent / 2.0, glm::dvec2{0}, extent);
        }
        ui.tip(space.is_unbounded() ? "The whole pattern. Click or drag to go there."
                                    : "The whole world. Click or drag to go there.");
        const Quad map = quad_filling(frame, lattice, mapped.size());
        ui.picture(picture_, map, {.lattice = lattice});
        draw_view_outline(ui, view, frame, map, mapped);
    });
    return chosen;
}

void Minimap::paint(Kit& ui, LiveCells& cells, const Framing& framing, const Shading& shading) {
    constexpr double refresh_seconds = 0.2;
    cells.watch(Pane::map, {framing});
    cells.with_scene(Pane::map, [&](const Scene& scene) {
        if (!scene.can_show(framing)) {
            return;
        }
        if (framing != picture_.framing() || since_paint_.seconds() > refresh_seconds) {
            since_paint_ = {};
            picture_.paint(scene, framing, shading);
        }
        if (!picture_.shows(scene, shading)) {
            ui.redraw_in(refresh_seconds);
        }
    });
}

} // namespace lifebreak
