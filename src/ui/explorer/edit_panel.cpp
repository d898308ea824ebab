#include "support/text.hpp"
#include "ui/explorer/state_palette.hpp"

#include <fmt/format.h>

#include <cmath>

namespace lifebreak {
namespace {

class EditPanel final : public Panel {
public:
    void draw(Kit& ui, const Workbench& bench) override {
        Editor::Choices& choices = bench.editor.choices();
        const Actions& actions = bench.actions;
        ui.heading("Brush");
        ui.slider("Brush size", choices.brush.diameter, 1, 128,
                  {.tip = "For drawing and erasing, in cells", .logarithmic = true});
        if (bench.session.status().rule.states() > 2) {
            draw_state_palette(ui, bench, Kit::share(1), ui.px(200));
        }

        ui.heading("Selection");
        const std::optional<Rect>& selection = bench.editor.selection();
        ui.note(selection ? to_string(selection->size()) + " cells" : "Drag with the Select tool.");
        const auto row = [&](std::initializer_list<std::pair<std::string_view, std::string_view>> buttons) {
            const float width = Kit::share(static_cast<int>(buttons.size()));
            for (const auto& [name, label] : buttons) {
                actions.button(ui, name, {.width = width}, label);
                ImGui::SameLine();
            }
            ImGui::NewLine();
        };
        row({{"Cut", ""}, {"Copy", ""}, {"Paste", ""}});
        row({{"Rotate left", ""}, {"Rotate right", ""}});
        row({{"Flip left to right", "Flip across"}, {"Flip top to bottom", "Flip over"}});
        row({{"Select all", ""}, {"Clear the selection", "Clear"}});
        row({{"Shrink the selection", "Shrink"}, {"Advance the selection", "Advance"}});
        ui.note("The arrow keys nudge a selection or a paste, by ten cells with Shift.");

        ui.heading("Random cells");
        const std::string density = fmt::format("{:.4g}%", 100 * choices.density);
        if (auto percent = static_cast<int>(std::lround(100 * choices.density));
            ui.slider("Density", percent, 1, 100, {.value_text = density, .width = Kit::share(2)})) {
            choices.density = percent / 100.0;
        }
        ui.fact("random fill", fmt::format("{} {}", density, choices.seed));
        ImGui::SameLine(0, ui.px(16));
        draw_seed(ui, choices.seed);
        row({{"Random fill", selection ? "Fill selection" : "Fill the world"}, {"Clear the world", ""}});
    }

private:
    void draw_seed(Kit& ui, std::uint64_t& seed) {
        if (seed != shown_seed_) {
            seed_text_ = std::to_string(seed);
        }
        ui.write(Kit::reserve(ui.px(32, 30)), "Seed", Font::small, palette::muted);
        ImGui::SameLine();
        const auto typed = [&] { return to_number<std::uint64_t>(trimmed(seed_text_)); };
        ui.field("Seed", seed_text_,
                 {.tip = "A whole number. The same seed gives the same cells.", .invalid = !typed()});
        shown_seed_ = seed = typed().value_or(seed);
    }

    std::string seed_text_;
    std::optional<std::uint64_t> shown_seed_;
};

} // namespace

std::unique_ptr<Panel> make_edit_panel() {
    return std::make_unique<EditPanel>();
}

} // namespace lifebreak
