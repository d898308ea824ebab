#include "patterns/library.hpp"
#include "rules/named_rules.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"
#include "ui/explorer/workbench.hpp"

#include <fmt/format.h>

#include <cctype>
#include <map>

namespace lifebreak {
namespace {

/// "still-lifes" becomes "Still lifes".
std::string group_title(std::string group) {
    std::ranges::replace(group, '-', ' ');
    group[0] = static_cast<char>(std::toupper(group[0]));
    return group;
}

/// What people reach for most comes first.
std::vector<LibraryPattern> patterns_by_appeal() {
    constexpr auto first_groups = std::to_array<std::string_view>({"spaceships", "guns", "oscillators", "methuselahs"});
    std::vector<LibraryPattern> patterns{library_patterns().begin(), library_patterns().end()};
    std::ranges::stable_sort(patterns, {},
                             [&](const LibraryPattern& one) { return std::ranges::find(first_groups, one.group); });
    return patterns;
}

class LibraryPanel final : public Panel {
public:
    void draw(Kit& ui, const Workbench& bench) override {
        ui.field("Search", search_, {.hint = "Search the library"});
        ui.note("Click one, then stamp it on the world.");
        const std::string wanted = lower_case(trimmed(search_));
        ui.scrolling("Library", 0, [&] {
            std::string_view group;
            for (const LibraryPattern& pattern : patterns_) {
                const std::string words = fmt::format("{}\n{}\n{}\n{}\n{}", pattern.name, pattern.title,
                                                      group_title(pattern.group), pattern.rule, pattern.discoverer);
                if (lower_case(words).find(wanted) == std::string::npos) {
                    continue;
                }
                if (std::exchange(group, pattern.group) != pattern.group) {
                    ui.heading(group_title(pattern.group));
                    ui.gap(2);
                }
                draw_entry(ui, bench, pattern);
            }
            if (group.empty()) {
                ui.note("No pattern matches.");
            }
        });
    }

private:
    void draw_entry(Kit& ui, const Workbench& bench, const LibraryPattern& pattern) {
        if (ui.hot_spot(pattern.title, {Kit::share(1) - ui.px(38), ui.px(48)})) {
            bench.shell.attempt([&] { bench.editor.hold(load_pattern(pattern.file()), pattern.title, true); });
        }
        if (!ImGui::IsItemVisible()) {
            return;
        }
        const Box row = last_item();
        const bool held = bench.editor.held_name() == pattern.title;
        if (held || ImGui::IsItemHovered()) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                row.Min, row.Max, held ? palette::with_alpha(palette::accent, 0.16F) : palette::control, ui.px(6));
        }
        Box box = inset(row, ui.px(3));
        const Size size = draw_thumbnail(ui, cut_left(box, box.GetHeight()), pattern);
        cut_left(box, ui.px(10));
        ui.write(cut_top(box, ui.px(22)), pattern.title, Font::body, palette::text, {0, 1});
        ui.write(box,
                 fmt::format("{}  ·  {}", to_string(size), name_of(parse_rule(pattern.rule)).value_or(pattern.rule)),
                 Font::small, palette::muted, {0, 0.2F});
        ui.tip(pattern.description + (pattern.discoverer.empty() ? "" : "\n" + pattern.discoverer), {}, pattern.title);

        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(9));
        if (ui.button("Open " + pattern.title, {.icon = icons::open,
                                                .tip = "In a world of its own, with its rule",
                                                .emphasis = Emphasis::quiet,
                                                .icon_only = true})) {
            bench.files.open({.file = pattern.file()});
        }
    }

    Size draw_thumbnail(const Kit& ui, const Box& box, const LibraryPattern& pattern) {
        auto found = sketches_.find(&pattern);
        if (found == sketches_.end()) {
            found = sketches_.emplace(&pattern, std::make_shared<const Grid>(load_pattern(pattern.file()).cells)).first;
        }
        const Size size = found->second.cells()->size();
        const ImVec2 extent{static_cast<float>(size.width), static_cast<float>(size.height)};
        const float fitting = std::min((box.GetWidth() - ui.px(4)) / std::max(extent.x, extent.y), ui.px(6));
        ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, palette::well, ui.px(5));
        found->second.draw(placed_in(box, extent * (fitting > 1 ? ImFloor(fitting) : fitting)), palette::accent);
        return size;
    }

    std::vector<LibraryPattern> patterns_ = patterns_by_appeal();
    std::string search_;
    std::map<const LibraryPattern*, CellSketch> sketches_;
};

} // namespace

std::unique_ptr<Panel> make_library_panel() {
    return std::make_unique<LibraryPanel>();
}

} // namespace lifebreak
