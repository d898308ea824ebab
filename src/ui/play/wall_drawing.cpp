#include "ui/play/wall_drawing.hpp"

#include "render/shading.hpp"
#include "shared/cell_shading.h"

#include <cmath>

namespace lifebreak {
namespace {

bool is_solid_in(const Grid* cells, Point cell) {
    return cells != nullptr && cells->at(cell) == 1;
}

} // namespace

void draw_borders(const Court& court, const FieldColours& colours, const FieldPlace& place) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box inside = inset(place.box(), field_border * place.zoom);
    list.AddRectFilled(place.box().Min, place.box().Max, packed_colour(colours.border), 12 * place.zoom);
    list.AddRectFilled(inside.Min, inside.Max, packed_colour(colours.field));
    // A glow marks each end where a ball is lost.
    const ImU32 clear = palette::with_alpha(palette::danger, 0);
    const ImU32 glow = palette::with_alpha(palette::danger, 0.2F);
    const float depth = 32 * place.zoom;
    list.AddRectFilledMultiColor({inside.Min.x, inside.Max.y - depth}, inside.Max, clear, clear, glow, glow);
    if (court.paddle_count == 2) {
        list.AddRectFilledMultiColor(inside.Min, {inside.Max.x, inside.Min.y + depth}, glow, glow, clear, clear);
    }
}

void draw_empty_wall(const Court& court, const FieldColours& colours, const FieldPlace& place) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto corner = [&](int column, int row) {
        return ImFloor(
            place.at(field_units(court.x.origin + column * court.x.pitch, court.y.origin + row * court.y.pitch)));
    };
    list.AddRectFilled(corner(0, 0), corner(court.x.count, court.y.count), packed_colour(colours.border, 0x38));
    if (corner(1, 0).x - corner(0, 0).x < 5) {
        return;
    }
    for (int column = 1; column < court.x.count; ++column) {
        list.AddLine(corner(column, 0), corner(column, court.y.count), packed_colour(colours.border, 0x70));
    }
    for (int row = 1; row <= court.y.count; ++row) {
        list.AddLine(corner(0, row), corner(court.x.count, row), packed_colour(colours.border, 0x70));
    }
}

void draw_wall(const Court& court, const Grid& cells, const Rule& rule, const FieldColours& colours,
               const FieldPlace& place, const WallEffects& effects) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const shared::Axis& columns = court.x;
    const shared::Axis& rows = court.y;
    const ImVec2 origin = place.at(field_units(columns.origin, rows.origin));
    const ImVec2 pitch = field_units(columns.pitch, rows.pitch) * place.zoom;
    // Cells of hardly more than a pixel are sampled, which bounds the work of a frame.
    const int stride = static_cast<int>(std::ceil(1.5F / std::min(pitch.x, pitch.y)));
    const ImVec2 brick =
        stride > 1 ? pitch * static_cast<float>(stride) : field_units(columns.brick, rows.brick) * place.zoom;
    const float joint = columns.brick == columns.pitch && pitch.x >= 4 ? std::round(pitch.x / 10 + 0.2F) : 0;
    const float rounding = std::min(brick.x, brick.y) >= 8 ? 2 * place.zoom : 0;

    // Only state 1 is solid, so a rule file's other states look different, in their own colours.
    const std::vector<Rgb> states = shading_for(rule, themes().front().colours).palette;

    const auto draw_cell = [&](Point cell, ImU32 solid) {
        const State state = cells.at(cell);
        const ImVec2 corner = origin + pitch * ImVec2{static_cast<float>(cell.x), static_cast<float>(cell.y)};
        const bool coloured = state > 1 && state < states.size();
        if (coloured && effects.vivid_states) {
            list.AddCircleFilled(corner + brick / 2, brick.x * 1.25F, packed_colour(states[state], 0x28), 12);
            list.AddCircleFilled(corner + brick / 2, brick.x * 0.6F, packed_colour(states[state]), 10);
            return;
        }
        ImU32 colour = palette::with_alpha(coloured ? packed_colour(states[state]) : solid,
                                           shared::brick_opacity(coloured ? 2 : state));
        if (state == 0 && is_solid_in(effects.victims, cell)) {
            colour = palette::with_alpha(IM_COL32_WHITE,
                                         0.16F + (is_solid_in(effects.earlier, cell) ? 0.6F * effects.afterglow : 0));
        } else if (state == 0 && is_solid_in(effects.earlier, cell)) {
            colour = palette::with_alpha(solid, 0.35F * effects.afterglow);
        }
        list.AddRectFilled(ImFloor(corner), ImFloor(corner + brick) - ImVec2{joint, joint}, colour, rounding);
    };
    for (int y = 0; y < rows.count; y += stride) {
        const float depth = static_cast<float>(y) / static_cast<float>(std::max(rows.count - 1, 1));
        const ImU32 solid = blend(brick_colour(colours, depth), colour_of(Power::freeze), effects.frozen ? 0.75F : 0);
        for (int x = 0; x < columns.count; x += stride) {
            draw_cell({x, y}, solid);
        }
    }
}

} // namespace lifebreak
