#include "ui/explorer/state_palette.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

void draw_swatch(const Kit& ui, const Box& box, int state, Rgb colour, bool lit) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, packed_colour(colour), ui.px(3));
    list.AddRect(box.Min, box.Max, lit ? palette::text : palette::line, ui.px(3), 0, ui.px(lit ? 2 : 1));
    if (const std::string number = std::to_string(state);
        ui.measure(number, Font::small).x < box.GetWidth() - ui.px(2)) {
        const Rgb ink = contrast(colour, 0) > 0.5 ? 0 : 0xffffff;
        ui.write(box, number, Font::small, packed_colour(ink), {0.5F, 0.5F});
    }
}

} // namespace

void draw_state_palette(Kit& ui, const Workbench& bench, float width, float height) {
    const Rule& rule = bench.session.status().rule;
    const std::vector<Rgb> colours = state_colours(rule, bench.shell.settings().colours);
    const auto states = static_cast<float>(colours.size());
    const bool named = states <= 10 && states * ui.px(24) <= height;
    const float pitch = std::clamp(ImFloor(std::sqrt(width * (height - ui.px(40)) / states)), ui.px(10), ui.px(24));
    const int per_line = named ? 1 : std::max(static_cast<int>(width / pitch), 1);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    for (int state = 0; state < rule.states(); ++state) {
        if (state % per_line != 0) {
            ImGui::SameLine();
        }
        const std::string label = fmt::format("State {}", state);
        const std::string name = printable(state_name(rule, state));
        if (ui.hot_spot(label, named ? ImVec2{width, ui.px(24)} : ImVec2{pitch, pitch})) {
            bench.editor.choose_state(state);
        }
        const bool chosen = state == bench.editor.state();
        const bool lit = chosen || ImGui::IsItemHovered();
        Box box = last_item();
        draw_swatch(ui, inset(cut_left(box, box.GetHeight()), ui.px(1)), state, colours[state], lit);
        if (named) {
            cut_left(box, ui.px(8));
            ui.write(box, name.empty() ? label : name, Font::small,
                     chosen ? palette::accent
                     : lit  ? palette::text
                            : palette::muted);
        }
        ui.tip(name, state < 10 ? std::to_string(state) : "", label);
    }
    ImGui::PopStyleVar();
    if (!named) {
        const int state = bench.editor.state();
        ui.write(Kit::reserve({width, ui.px(22)}),
                 fmt::format("State {}  {}", state, printable(state_name(rule, state))), Font::small, palette::accent);
    }
}

} // namespace lifebreak
