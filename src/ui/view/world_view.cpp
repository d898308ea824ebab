#include "ui/view/world_view.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

glm::dvec2 as_dvec(ImVec2 pixel) {
    return {pixel.x, pixel.y};
}

ImVec2 as_pixel(glm::dvec2 pixel) {
    // Far outside any screen, yet exact in a float.
    constexpr double far = 1e6;
    return {static_cast<float>(std::clamp(pixel.x, -far, far)), static_cast<float>(std::clamp(pixel.y, -far, far))};
}

std::string describe_zoom(double pixels_per_cell) {
    return pixels_per_cell > 0.7 ? fmt::format("{:.0f} px a cell", pixels_per_cell)
                                 : fmt::format("1 : {:.0f}", 1 / pixels_per_cell);
}

/// Lines fade in as cells grow large enough to have them.
ImU32 grid_ink(const Settings& settings, double cell_size) {
    const double strength = settings.grid ? std::clamp((cell_size - 5) / 7, 0.0, 1.0) : 0;
    return packed_colour(settings.colours.grid, static_cast<std::uint32_t>(255 * strength));
}

/// Close up, a bright trail would pass for cells in a state of their own.
float trail_strength(const Settings& settings, double cell_size) {
    return settings.trails ? static_cast<float>(std::clamp(1.2 - cell_size / 20, 0.35, 0.9)) : 0;
}

} // namespace

WorldView::WorldView(const vulkan::Device& device)
    : picture_{device, frame_word_budget(device)}, minimap_{device, frame_word_budget(device) / 4} {}

std::span<const Shortcut> WorldView::shortcuts() {
    static constexpr auto all = std::to_array<Shortcut>({{"View", "Wheel", "Zoom at the pointer"},
                                                         {"View", "] [", "Zoom in, out"},
                                                         {"View", "Right drag", "Pan with any tool"},
                                                         {"View", "Arrows", "Pan"},
                                                         {"View", "F", "Fit the pattern"},
                                                         {"View", "W", "Whole world"},
                                                         {"View", "M", "Go to the middle"}});
    return all;
}

void WorldView::set_frame(Size world, const Box& area) {
    area_ = area;
    camera_.set_frame(world, as_dvec(area.GetSize()));
}

void WorldView::draw(Kit& ui, const Box& area, Size world, LiveCells& cells, const Settings& settings,
                     const Options& options) {
    set_frame(world, area);
    pointer_.reset();
    ui.region("World view", area, Surface::canvas, [&] {
        ImGui::PushClipRect(area.Min, area.Max, false);
        ui.hot_spot("View", area.GetSize(), ImGuiButtonFlags_MouseButtonMask_);
        navigate(ui, options);
        if (ImGui::IsItemHovered() && ImGui::IsMousePosValid()) {
            const Point cell = cell_at(ImGui::GetMousePos());
            pointer_ = {wrapped(cell.x, world.width) - origin_of(world).x,
                        wrapped(cell.y, world.height) - origin_of(world).y};
        }
        draw_cells(ui, cells, settings, options);
        if (!options.bare && options.tools) {
            options.tools();
        }
        ImGui::PopClipRect();
    });
    if (!options.bare && area.GetWidth() > ui.px(340) && area.GetHeight() > ui.px(200)) {
        draw_zoom_buttons(ui, options);
        if (settings.minimap) {
            draw_minimap(ui, cells, settings);
        }
    }
    ui.fact("pointer", pointer_ ? fmt::format("{} {}", pointer_->x, pointer_->y) : "");
    ui.fact("zoom", fmt::format("{}", camera_.scale()));
    ui.fact("centre", fmt::format("{} {}", camera_.centre().x, camera_.centre().y));
}

void WorldView::navigate(Kit& ui, const Options& options) {
    const ImGuiIO& io = ImGui::GetIO();
    // The last of a drag may come in the same frame as its release.
    const auto dragging = [&](ImGuiMouseButton button) { return io.MouseDown[button] || io.MouseReleased[button]; };
    const bool grabbed = (ImGui::IsItemActive() && !ImGui::IsItemActivated()) || ImGui::IsItemDeactivated();
    if (grabbed && ((options.left_button_pans && dragging(ImGuiMouseButton_Left)) || dragging(ImGuiMouseButton_Right) ||
                    dragging(ImGuiMouseButton_Middle))) {
        camera_.pan(as_dvec(io.MouseDelta));
    }
    if (ImGui::IsItemHovered()) {
        // A touchpad turns the wheel by fractions.
        wheel_ += io.MouseWheel;
        if (const int levels = static_cast<int>(wheel_); levels != 0) {
            wheel_ -= static_cast<float>(levels);
            camera_.zoom(levels, as_dvec(io.MousePos - area_.Min));
        }
    }
    const auto axis = [&](std::string_view less, std::string_view more) {
        return int{ui.pressed(more)} - int{ui.pressed(less)};
    };
    camera_.pan(glm::dvec2{axis("Right", "Left"), axis("Down", "Up")} * double{ui.px(64)});
    if (const int levels = axis("[", "]"); levels != 0) {
        camera_.zoom(levels, as_dvec(area_.GetSize() / 2));
    }
    if (ui.pressed("F")) {
        fit(options);
    } else if (ui.pressed("W")) {
        fit({});
    } else if (ui.pressed("M")) {
        camera_.look_at({origin_of(camera_.world()).x, origin_of(camera_.world()).y});
    }
    // The first frame after a rest is as long as the rest was.
    if (camera_.glide(std::min(io.DeltaTime, 0.04F))) {
        ui.animate();
        ui.fact("gliding", "yes");
    }
}

void WorldView::fit(const Options& options) {
    camera_.fit(options.of_interest.empty() ? Rect::all_of(camera_.world()) : options.of_interest);
}

void WorldView::draw_cells(Kit& ui, LiveCells& cells, const Settings& settings, const Options& options) {
    const Framing framing = camera_.framing();
    const Rect covered =
        Rect::at(framing.corner, {framing.size.width * framing.block, framing.size.height * framing.block});
    cells.watch(covered);
    cells.with_scene([&](const Scene& scene) {
        picture_.paint(scene, framing, {settings.colours, trail_strength(settings, camera_.scale() / ui.scale())},
                       options.overlay);
        if (!picture_.finished()) {
            ui.redraw_in(scene.animating ? 0.1 : 0);
        }
    });
    ui.picture(picture_, box_of(covered), grid_ink(settings, camera_.scale() / ui.scale()));
    veil_repeats(settings.colours.dead);
    if (settings.grid && !options.bare) {
        // These lines mark the edges at which the torus wraps.
        const ImU32 ink = packed_colour(settings.colours.warm, 0x70);
        for (const Box& copy : copies_of(Rect::all_of(camera_.world()))) {
            const ImVec2 corner = ImFloor(copy.Min + ImVec2{0.5F, 0.5F});
            ImGui::GetWindowDrawList()->AddRectFilled(corner, {copy.Max.x, corner.y + 1}, ink);
            ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + 1, copy.Max.y}, ink);
        }
    }
}

/// When more than the whole world is in view, only the copy round the middle stays bright.
void WorldView::veil_repeats(Rgb dead) const {
    const ImVec2 world = as_pixel(glm::dvec2{camera_.world().width, camera_.world().height} * camera_.scale());
    const ImVec2 margin = ImFloor(ImMax((area_.GetSize() - world) / 2, {}));
    Box rest = area_;
    for (const Box& strip :
         {cut_left(rest, margin.x), cut_right(rest, margin.x), cut_top(rest, margin.y), cut_bottom(rest, margin.y)}) {
        ImGui::GetWindowDrawList()->AddRectFilled(strip.Min, strip.Max, packed_colour(dead, 0xb8));
    }
}

void WorldView::draw_zoom_buttons(Kit& ui, const Options& options) {
    ui.floating("Zoom", inset(area_, ui.px(12)), {0, 1}, [&] {
        const auto button = [&](std::string_view label, Icon icon, std::string_view keys) {
            return ui.button(label, {.icon = icon, .keys = keys, .emphasis = Emphasis::quiet, .icon_only = true});
        };
        const glm::dvec2 middle = as_dvec(area_.GetSize() / 2);
        if (button("Zoom out", icons::minus, "[")) {
            camera_.zoom(-1, middle);
        }
        ImGui::SameLine();
        ui.write(Kit::reserve(ui.px(84, 30)), describe_zoom(camera_.scale()), Font::small, palette::muted,
                 {0.5F, 0.5F});
        ImGui::SameLine();
        if (button("Zoom in", icons::plus, "]")) {
            camera_.zoom(1, middle);
        }
        ImGui::SameLine();
        if (button("Fit the pattern", icons::fit, "F")) {
            fit(options);
        }
        // Over the card itself there is no cell, and a card that shrank would slip from under the pointer.
        const std::string place = pointer_ ? fmt::format("x {}   y {}", pointer_->x, pointer_->y) : "x –   y –";
        ImGui::SameLine();
        ui.write(Kit::reserve({std::max(ui.px(116), ui.measure(place, Font::small).x + ui.px(8)), ui.px(30)}), place,
                 Font::small, pointer_ ? palette::text : palette::disabled, {0.5F, 0.5F});
    });
}

void WorldView::draw_minimap(Kit& ui, LiveCells& cells, const Settings& settings) {
    const Size world = camera_.world();
    const glm::dvec2 extent{world.width, world.height};
    const glm::dvec2 seen = as_dvec(area_.GetSize()) / camera_.scale() / extent;
    if (std::min(seen.x, seen.y) > 0.99 || area_.GetWidth() < ui.px(490)) {
        return;
    }
    const float side = ui.px(128);
    const std::int64_t longest = std::max(world.width, world.height);
    const auto block = static_cast<std::int64_t>(std::bit_ceil<std::uint64_t>(divide_up(longest, std::lround(side))));
    const Framing framing{{}, block, {divide_up(world.width, block), divide_up(world.height, block)}};
    constexpr double refresh_seconds = 0.2;
    cells.with_scene([&](const Scene& scene) {
        if (framing != minimap_.framing() || since_minimap_.seconds() > refresh_seconds) {
            since_minimap_ = {};
            minimap_.paint(scene, framing, {settings.colours});
        }
        if (!minimap_.shows(scene, {settings.colours})) {
            ui.redraw_in(refresh_seconds);
        }
    });

    const ImVec2 size = ImMax(ImFloor(as_pixel(extent / static_cast<double>(longest)) * side), ui.px(12, 12));
    ui.floating("Minimap", inset(area_, ui.px(12)), {1, 1}, [&] {
        ui.hot_spot("Minimap", size);
        const Box map = last_item();
        if (ImGui::IsItemActive()) {
            camera_.look_at(as_dvec((ImClamp(ImGui::GetMousePos(), map.Min, map.Max) - map.Min) / size) * extent);
        }
        ui.tip("The whole world. Click or drag to go there.");
        ui.picture(minimap_, map);
        const glm::dvec2 centre = camera_.centre() / extent;
        const ImVec2 middle =
            map.Min + as_pixel({centre.x - std::floor(centre.x), centre.y - std::floor(centre.y)}) * size;
        const ImVec2 half = ImClamp(as_pixel(seen) * size / 2, ui.px(2, 2), size / 2);
        ImGui::PushClipRect(map.Min, map.Max, true);
        for (const float dy : {-size.y, 0.0F, size.y}) {
            for (const float dx : {-size.x, 0.0F, size.x}) {
                const ImVec2 at = middle + ImVec2{dx, dy};
                const Box frame{ImFloor(at - half), ImFloor(at + half)};
                // The dark edge keeps the outline visible in light themes.
                ImGui::GetWindowDrawList()->AddRect(frame.Min, frame.Max, palette::well, 0, 0, ui.px(3));
                ImGui::GetWindowDrawList()->AddRect(frame.Min, frame.Max, palette::amber, 0, 0, ui.px(1));
            }
        }
        ImGui::PopClipRect();
    });
}

Point WorldView::cell_at(ImVec2 pixel) const {
    return camera_.cell_at(as_dvec(pixel - area_.Min));
}

Box WorldView::box_of(Rect cells) const {
    return {area_.Min + as_pixel(camera_.pixel_of({cells.x, cells.y})),
            area_.Min + as_pixel(camera_.pixel_of({cells.x + cells.width, cells.y + cells.height}))};
}

std::vector<Box> WorldView::copies_of(Rect cells) const {
    // A tiny world repeats thousands of times; the copies round the middle are the ones that are not veiled.
    const Size world = camera_.world();
    const Point middle = cell_at(area_.GetCenter());
    const Point nearest{middle.x - wrapped(middle.x - cells.x, world.width),
                        middle.y - wrapped(middle.y - cells.y, world.height)};
    std::vector<Box> boxes;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            const Box box =
                box_of(Rect::at({nearest.x + dx * world.width, nearest.y + dy * world.height}, cells.size()));
            if (box.Overlaps(area_)) {
                boxes.push_back(box);
            }
        }
    }
    return boxes;
}

} // namespace lifebreak
