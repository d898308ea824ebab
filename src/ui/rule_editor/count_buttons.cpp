#include "ui/rule_editor/count_buttons.hpp"

#include "rules/hensel.hpp"
#include "rules/spellings.hpp"
#include "ui/rule_editor/rule_edits.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

struct FateLook {
    std::string_view name;
    Icon symbol;
    ImU32 colour;
    std::string_view meaning;
};

// In the order of Fate.
constexpr auto fate_looks = std::to_array<FateLook>({
    {"dies", icons::close, palette::muted, "A live cell dies, and a dead one stays dead."},
    {"stays", "l 3.5 6 12.5 6; l 3.5 10 12.5 10", palette::blue, "A live cell survives, and a dead one stays dead."},
    {"lives", "d 8 8 5", palette::accent, "A live cell survives, and a dead one is born."},
    {"flips", "l 2.5 5.5 13 5.5; l 10 2.5 13 5.5 10 8.5; l 13.5 10.5 3 10.5; l 6 7.5 3 10.5 6 13.5", palette::amber,
     "A live cell dies, and a dead one is born."},
    {"mixed", "d 5 5 2; o 11 5 1.6; o 5 11 1.6; d 11 11 2", palette::violet,
     "It depends on how the neighbours are arranged."},
});
constexpr int settable_fates = 4;

/// Continues the line unless widget number `index` starts a new one.
void flow(const Kit& ui, int index, int per_line) {
    if (index % per_line != 0) {
        ImGui::SameLine(0, ui.px(3));
    }
}

float cell_width(const Kit& ui, int per_line) {
    return ImFloor((Kit::share(1) + ui.px(3)) / static_cast<float>(per_line)) - ui.px(3);
}

void fill_tile(const Kit& ui, ImU32 colour, bool lit) {
    const bool hovered = ImGui::IsItemHovered();
    const ImU32 plain = hovered ? palette::hovered : palette::control;
    ImGui::GetWindowDrawList()->AddRectFilled(
        last_item().Min, last_item().Max, lit ? palette::with_alpha(colour, hovered ? 0.34F : 0.22F) : plain, ui.px(6));
}

void draw_legend(const Kit& ui, int fates) {
    Box row = Kit::reserve({full_width, ui.px(20)});
    const float width = ImFloor(row.GetWidth() / static_cast<float>(fates));
    for (const FateLook& look : std::span{fate_looks}.first(fates)) {
        Box box = cut_left(row, width);
        draw_icon(*ImGui::GetWindowDrawList(), look.symbol, placed_in(cut_left(box, ui.px(22)), ui.px(14, 14)),
                  look.colour);
        ui.write(box, look.name, Font::small, look.colour);
    }
}

/// `shown` has a bit for each of the block's cells that is drawn.
void draw_block(const Kit& ui, const Box& within, Lattice lattice, unsigned shown, unsigned block, ImU32 colour) {
    const float pitch = ui.px(9);
    const Quad whole = Quad::centred_in(within, lattice, {3, 3}, pitch);
    for (const auto [dx, dy] : block_cells) {
        if ((shown & block_bit(dx, dy)) != 0) {
            fill_cell(lattice, whole.at(ImVec2{static_cast<float>(dx) + 1.5F, static_cast<float>(dy) + 1.5F} / 3),
                      pitch, ui.px(1), (block & block_bit(dx, dy)) != 0 ? colour : palette::well);
        }
    }
}

} // namespace

void draw_count_buttons(Kit& ui, Rule& rule, std::optional<Rule>& hovered) {
    constexpr int per_line = 9;
    const int most = highest_count(rule);
    const float width = cell_width(ui, std::min(most + 1, per_line));
    for (int count = 0; count <= most; ++count) {
        flow(ui, count, per_line);
        const bool clicked = ui.hot_spot(fmt::format("Count {}", count), {width, ui.px(most < per_line ? 52 : 42)},
                                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        const auto turned_by = [&](int turn) {
            return with_fate(rule, count,
                             static_cast<Fate>((static_cast<int>(fate_of(rule, count)) + turn) % settable_fates));
        };
        if (clicked) {
            rule = turned_by(ImGui::IsMouseReleased(ImGuiMouseButton_Right) ? settable_fates - 1 : 1);
        } else if (ImGui::IsItemHovered()) {
            hovered = turned_by(1);
        }
        const Fate fate = fate_of(rule, count);
        const FateLook& look = fate_looks.at(static_cast<std::size_t>(fate));
        fill_tile(ui, look.colour, fate != Fate::dies);
        Box box = inset(last_item(), ui.px(3));
        ui.write(cut_top(box, ImFloor(box.GetHeight() * 0.45F)), std::to_string(count), Font::strong,
                 fate == Fate::dies ? palette::muted : palette::text, {0.5F, 0.6F});
        draw_icon(*ImGui::GetWindowDrawList(), look.symbol, placed_in(box, ui.px(16, 16)), look.colour);
        ui.tip(fmt::format("{} Click for the next outcome, right-click for the one before.", look.meaning), {},
               fmt::format("{} live neighbour{}: {}", count, count == 1 ? "" : "s", look.name));
        if (highest_count(rule) != most) {
            // A table has turned out to be a rule of a smaller neighbourhood.
            break;
        }
    }
    draw_legend(ui, settable_fates + (rule.get_if<TableRule>() != nullptr ? 1 : 0));
}

void draw_arrangements(Kit& ui, Rule& rule, int count, bool alive, std::optional<Rule>& hovered) {
    constexpr int per_line = 7;
    const float width = cell_width(ui, per_line);
    const BlockTable table = block_table(rule);
    const Neighbourhood grid = grid_of(rule);
    const Lattice lattice = lattice_of(rule);
    int index = 0;
    for (const HenselCondition& condition : hensel_conditions(count, grid)) {
        flow(ui, index++, per_line);
        const std::string name = fmt::format("{}{}{}", alive ? 'S' : 'B', count, condition.letter);
        const bool present = has_condition(table, condition, alive);
        const auto toggled = [&] {
            TableRule changed{.states = rule.states(), .table = table};
            set_condition(changed.table, condition, alive, !present);
            return normalized(changed);
        };
        if (ui.hot_spot(name, {width, ui.px(54)})) {
            rule = toggled();
        } else if (ImGui::IsItemHovered()) {
            hovered = toggled();
        }
        fill_tile(ui, palette::accent, present);
        Box box = last_item();
        ui.write(cut_bottom(box, ui.px(20)), name.substr(1), Font::small, present ? palette::accent : palette::muted,
                 {0.5F, 0});
        draw_block(ui, box, lattice, neighbour_bits(grid) | centre_bit,
                   condition.blocks.front() | (alive ? centre_bit : 0), present ? palette::accent : palette::muted);
        if (present) {
            ImGui::GetWindowDrawList()->AddRect(last_item().Min, last_item().Max, palette::accent, ui.px(6));
        }
        const std::array<std::string_view, 4> outcomes{"stays dead", "is born", "dies", "survives"};
        ui.tip(fmt::format("The middle cell {} here, and in any rotation or reflection of it.",
                           outcomes.at((alive ? 2 : 0) + (present ? 1 : 0))),
               {}, name);
    }
}

void draw_wolfram_rows(Kit& ui, Rule& rule, int number, std::optional<Rule>& hovered) {
    constexpr int rows = 8;
    constexpr unsigned top_row = block_bit(-1, -1) | block_bit(0, -1) | block_bit(1, -1);
    const float width = cell_width(ui, rows);
    // In Wolfram's order, so that the outcomes spell the number in binary.
    for (int above = rows - 1; above >= 0; --above) {
        flow(ui, rows - 1 - above, rows);
        const bool born = (number >> above & 1) != 0;
        const std::string name = fmt::format("Under {:03b}", above);
        const bool clicked = ui.hot_spot(name, {width, ui.px(50)});
        if (above > 0 && clicked) {
            rule = normalized(wolfram_rule(number ^ 1 << above));
        } else if (above > 0 && ImGui::IsItemHovered()) {
            hovered = normalized(wolfram_rule(number ^ 1 << above));
        }
        fill_tile(ui, palette::accent, born);
        Box box = last_item();
        ui.write(cut_bottom(box, ui.px(20)), born ? "1" : "0", Font::small, born ? palette::accent : palette::muted,
                 {0.5F, 0});
        box.Translate(ui.px(0, 6));
        draw_block(ui, box, Lattice::squares, top_row | centre_bit, above * block_bit(1, -1) | (born ? centre_bit : 0),
                   born ? palette::accent : palette::muted);
        ui.tip(above == 0 ? "Empty space stays empty, so the rule's number is even."
               : born     ? "A cell is born under this row."
                          : "No cell is born under this row.",
               {}, name);
    }
}

} // namespace lifebreak
