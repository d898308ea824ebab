#include "ui/rule_editor/neighbourhood_picture.hpp"

#include "ui/rule_editor/rule_edits.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

constexpr ImGuiButtonFlags both_buttons = ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight;

ImU32 weight_colour(int weight, int heaviest) {
    const float share = static_cast<float>(std::abs(weight)) / static_cast<float>(heaviest);
    return weight == 0 ? palette::control
                       : palette::with_alpha(weight < 0 ? palette::danger : palette::accent, 0.15F + 0.45F * share);
}

/// What the click that has just ended adds to a weight.
int clicked_change() {
    return ImGui::IsMouseReleased(ImGuiMouseButton_Right) ? -1 : 1;
}

int heaviest_of(std::span<const WeightRun> runs) {
    int heaviest = 1;
    for (const WeightRun& run : runs) {
        heaviest = std::max(heaviest, std::abs(run.weight));
    }
    return heaviest;
}

/// Gives the last widget, which is that cell, its tooltip, and its weight if there is room.
void explain_neighbour(Kit& ui, Offset cell, int weight, bool weighted) {
    const bool itself = cell == Offset{};
    const std::string title = itself ? "The cell itself" : fmt::format("x {:+}, y {:+}", cell.dx, cell.dy);
    if (!weighted) {
        ui.tip(weight != 0 ? "Click to leave it out." : "Click to count it.", {}, title);
        return;
    }
    const std::string number = std::to_string(weight);
    if ((weight != 0 || itself) && last_item().GetHeight() >= std::max(ui.measure(number, Font::small).x, ui.px(14))) {
        ui.write(last_item(), number, Font::small, itself ? palette::amber : palette::text, {0.5F, 0.5F});
    }
    ui.tip(fmt::format("Its weight is {}. Click for one more, right-click for one less.", weight), {}, title);
}

void draw_state_weights(Kit& ui, Rule& rule, const CountingRule& counting) {
    // More are for the text field.
    constexpr int most_states = 9;
    if (counting.states > most_states) {
        return;
    }
    ui.note("A neighbour's weight is multiplied by that of its state:");
    for (int state = 0; state < counting.states; ++state) {
        if (state > 0) {
            ImGui::SameLine(0, ui.px(3));
        }
        const int weight = state_weight(counting, state);
        const std::string name = fmt::format("Weight of state {}", state);
        if (ui.hot_spot(name, ui.px(27, 36), both_buttons)) {
            CountingRule changed = counting;
            changed.state_weights.resize(counting.states);
            for (int each = 0; each < counting.states; ++each) {
                changed.state_weights[each] = static_cast<std::uint8_t>(std::clamp(
                    state_weight(counting, each) + (each == state ? clicked_change() : 0), 0, max_state_weight));
            }
            rule = changed;
        }
        Box box = last_item();
        ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, weight_colour(weight, max_state_weight), ui.px(4));
        ui.write(cut_top(box, ui.px(17)), std::to_string(state), Font::small, palette::muted, {0.5F, 0.5F});
        ui.write(box, fmt::format("x{}", weight), Font::small, palette::text, {0.5F, 0});
        ui.tip("Click for one more, right-click for one less.", {}, name);
    }
}

} // namespace

void NeighbourhoodPicture::draw(Kit& ui, Rule& rule) {
    const CountingRule counting = as_counting(rule);
    if (runs_of_ != counting) {
        runs_of_ = counting;
        runs_ = weight_runs(counting);
    }
    const Lattice lattice = lattice_of(rule);
    const Size cells{2 * counting.range + 1, 2 * counting.range + 1};
    const auto seen = size_seen<ImVec2>(lattice, cells);
    const float fitting = std::min(Kit::share(1) / seen.x, ui.px(24));
    // A Gaussian weight past that of the largest listed one could not be kept.
    const bool clickable = fitting >= ui.px(5) && cell_weight(counting, 0, 0) <= max_cell_weight;
    const float pitch = clickable ? ImFloor(fitting) : std::min(fitting, ui.px(150) / seen.y);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Box box{corner, corner + ImVec2{Kit::share(1), ImCeil(seen.y * pitch) + ui.px(8)}};
    const Quad whole = Quad::centred_in(box, lattice, cells, pitch);
    if (!clickable) {
        Kit::reserve(box.GetSize());
        draw_runs(counting, lattice, whole);
        ui.note("At a smaller range, its cells can be clicked.");
        return;
    }
    draw_cells(ui, rule, counting, whole, pitch);
    ImGui::SetCursorScreenPos(corner);
    Kit::reserve(box.GetSize());
    ui.toggle("Click symmetrically", symmetric_, "A click changes the cell's rotations and reflections too.");
    if (bool hexagons = counting.on_hexagons;
        is_listed(counting.neighbourhood) && ui.toggle("On hexagons", hexagons, "How the world is drawn")) {
        CountingRule changed = counting;
        changed.on_hexagons = hexagons;
        rule = changed;
    }
    if (counting.neighbourhood == Neighbourhood::weighted) {
        draw_state_weights(ui, rule, counting);
    }
}

void NeighbourhoodPicture::draw_cells(Kit& ui, Rule& rule, const CountingRule& counting, const Quad& whole,
                                      float pitch) const {
    const int range = counting.range;
    const bool weighted = weighs_centre(counting.neighbourhood);
    const Lattice lattice = lattice_of(rule);
    const int heaviest = heaviest_of(runs_);
    const ImVec2 size = as_seen(lattice, ImVec2{pitch, 0}) + ImVec2{0, pitch};
    for (int dy = -range; dy <= range; ++dy) {
        for (int dx = -range; dx <= range; ++dx) {
            const ImVec2 middle = whole.at({0.5F, 0.5F}) +
                                  as_seen(lattice, ImVec2{static_cast<float>(dx), static_cast<float>(dy)}) * pitch;
            const int weight = cell_weight(counting, dx, dy);
            ImGui::SetCursorScreenPos(middle - size / 2);
            const bool clicked = ui.hot_spot(fmt::format("Neighbour {} {}", dx, dy), size, both_buttons);
            if (dx == 0 && dy == 0 && !weighted) {
                fill_cell(lattice, middle, pitch, ui.px(1), palette::amber);
                ui.tip("The cell itself");
                continue;
            }
            if (clicked) {
                rule = with_weight(counting, {dx, dy}, weighted ? weight + clicked_change() : int{weight == 0},
                                   symmetric_);
            }
            fill_cell(lattice, middle, pitch, ui.px(1),
                      ImGui::IsItemHovered() ? palette::muted : weight_colour(weight, heaviest));
            explain_neighbour(ui, {dx, dy}, weight, weighted);
        }
    }
}

void NeighbourhoodPicture::draw_runs(const CountingRule& counting, Lattice lattice, const Quad& whole) {
    const auto side = static_cast<float>(2 * counting.range + 1);
    const float pitch = whole.bounds().GetHeight() / side;
    // A run thinner than a pixel would fall between pixels.
    const float least = std::max(1 / pitch, 1.0F);
    const int heaviest = heaviest_of(runs_);
    fill_quad(whole, palette::control);
    for (const WeightRun& run : runs_) {
        const ImVec2 first{static_cast<float>(run.dx.low + counting.range),
                           static_cast<float>(run.dy + counting.range)};
        const auto length = static_cast<float>(run.dx.high - run.dx.low + 1);
        fill_quad(Quad::of(lattice, whole.at(first / side), {std::max(length, least), least}, pitch),
                  weight_colour(run.weight, heaviest));
    }
}

} // namespace lifebreak
