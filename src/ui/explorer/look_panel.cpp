#include "ui/explorer/workbench.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// A glider with its trail, in the theme's colours.
bool theme_tile(Kit& ui, const Theme& theme, float width, bool chosen) {
    const bool clicked = ui.hot_spot(theme.name, {width, ui.px(58)});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    Box box = last_item();
    list.AddRectFilled(box.Min, box.Max, packed_colour(theme.colours.dead), ui.px(6));
    const ImU32 edge = chosen ? palette::accent : ImGui::IsItemHovered() ? palette::muted : palette::line;
    list.AddRect(box.Min, box.Max, edge, ui.px(6), 0, ui.px(chosen ? 2 : 1));
    ui.write(cut_bottom(box, ui.px(22)), theme.name, Font::small, packed_colour(theme.colours.live), {0.5F, 0});
    constexpr auto rows = std::to_array<std::string_view>({"ccw.o.", ".cww.o", "..cooo"});
    const float cell = ui.px(7);
    ImVec2 row_start = placed_in(box, ImVec2{6, 3} * cell, {0.5F, 0.7F}).Min;
    for (const std::string_view row : rows) {
        ImVec2 at = row_start;
        for (const char kind : row) {
            const CellColours& colours = theme.colours;
            const Rgb colour = kind == 'o'   ? colours.live
                               : kind == 'w' ? colours.warm
                               : kind == 'c' ? colours.cool
                                             : colours.dead;
            list.AddRectFilled(at, at + ImVec2{cell - 1, cell - 1}, packed_colour(colour));
            at.x += cell;
        }
        row_start.y += cell;
    }
    return clicked;
}

class LookPanel final : public Panel {
public:
    void draw(Kit& ui, const Workbench& bench) override {
        Settings& settings = bench.shell.settings();
        const float width = Kit::share(3);
        int column = 0;
        for (const Theme& theme : themes()) {
            if (column++ % 3 != 0) {
                ImGui::SameLine();
            }
            if (theme_tile(ui, theme, width, theme.colours == settings.colours)) {
                settings.colours = theme.colours;
            }
        }
        ui.heading("Colours");
        ui.colour("Live cells", settings.colours.live);
        ui.colour("Dead cells", settings.colours.dead);
        ui.colour("Just died", settings.colours.warm);
        ui.colour("Died long ago", settings.colours.cool);
        ui.colour("Grid", settings.colours.grid);

        ui.heading("Show");
        ui.toggle("Trails", settings.trails, "Cells fade out after they die", "T");
        ui.toggle("Grid lines", settings.grid, "Between cells when close, and where the torus closes", "L");
        ui.toggle("Hexagons", settings.hexagons,
                  "For hexagonal rules. Otherwise their cells are squares, as in Golly.");
        ui.toggle("Map of the world", settings.minimap);
        ui.toggle("Calm flashing rules", settings.calm_strobing,
                  "When a rule makes all empty space flash (B0), show only the generations in one phase of it.");
        ui.drop_down("Interface size", fmt::format("Interface at {}%", settings.scale_percent), [&] {
            for (const int percent : {least_scale_percent, 100, 125, 150, 200, most_scale_percent}) {
                if (ui.list_row(fmt::format("{}%", percent), {}, percent == settings.scale_percent)) {
                    settings.scale_percent = percent;
                }
            }
        });
    }
};

} // namespace

std::unique_ptr<Panel> make_look_panel() {
    return std::make_unique<LookPanel>();
}

} // namespace lifebreak
