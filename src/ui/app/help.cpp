#include "ui/app/help.hpp"

namespace lifebreak {
namespace {

std::vector<std::vector<Shortcut>> grouped(std::span<const Shortcut> shortcuts) {
    std::vector<std::vector<Shortcut>> groups;
    for (const Shortcut& shortcut : shortcuts) {
        const auto same = std::ranges::find(groups, shortcut.group, [](const auto& group) { return group[0].group; });
        (same == groups.end() ? groups.emplace_back() : *same).push_back(shortcut);
    }
    return groups;
}

} // namespace

bool draw_help(Kit& ui, std::span<const Shortcut> shortcuts) {
    const float column_width = ui.px(240);
    const float wanted_columns = std::min(ImCeil(static_cast<float>(shortcuts.size()) / 13), 4.0F);
    return ui.dialog("Keys and mouse", wanted_columns * column_width + ui.px(40), [&] {
        const float width = Kit::share(1) + ui.px(24);
        const float row = ui.px(23);
        // Each group goes under the column that is shortest so far.
        std::vector<float> heights(std::max<std::size_t>(static_cast<std::size_t>(width / ui.px(220)), 1));
        const float pitch = ImFloor(width / static_cast<float>(heights.size()));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        for (const auto& group : grouped(shortcuts)) {
            const auto column = std::ranges::min_element(heights);
            const auto next_row = [&] {
                const ImVec2 at = corner + ImVec2{pitch * static_cast<float>(column - heights.begin()), *column};
                *column += row;
                return Box{at, at + ImVec2{pitch - ui.px(24), row}};
            };
            ui.write(next_row(), group[0].group, Font::strong, palette::accent);
            for (const Shortcut& shortcut : group) {
                Box box = next_row();
                cut_right(box, ui.key_cap(box, shortcut.keys) + ui.px(4));
                ui.write(box, shortcut.action, Font::small);
            }
            *column += ui.px(12);
        }
        Kit::reserve({full_width, std::ranges::max(heights) - ui.px(12)});
    });
}

} // namespace lifebreak
