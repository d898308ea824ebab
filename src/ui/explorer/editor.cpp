#include "ui/explorer/editor.hpp"

#include "patterns/history_states.hpp"
#include "rules/notation.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {

Editor::Editor(Shell& shell, Session& session, WorldView& view, Actions& actions)
    : shell_{shell}, session_{session}, view_{view} {
    add_tool_actions(actions);
    add_selection_actions(actions);
}

std::optional<Rule> Editor::rule_wanted() const {
    // A pattern works as well where its rule keeps a history.
    const Rule& present = session_.status().rule;
    return held_ && held_->rule != present && held_->rule != rule_of_live_cells(present) ? held_->rule : std::nullopt;
}

void Editor::hold(Pattern pattern, std::string name, bool stamp) {
    if (pattern.cells.size().area() == 0) {
        throw InputError(name + " holds no live cells");
    }
    check_fits(pattern.cells.size(), session_.status().space);
    std::optional<Rule> rule;
    try {
        rule = pattern.rule ? std::optional{pattern.find_rule()} : std::nullopt;
    } catch (const InputError& error) {
        shell_.notify(fmt::format("Only the cells of {} can be used: {}", name, error.what()), NoticeKind::warning);
    }
    held_ = {CellSketch{std::make_shared<const Grid>(std::move(pattern.cells))}, std::move(name), rule, stamp};
}

void Editor::use_tool(Kit& ui) {
    const bool pointing = ImGui::IsItemHovered() && ImGui::IsMousePosValid();
    const bool pressed = pointing && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (ImGui::IsMousePosValid() && (pointing || dragged_from_)) {
        const Point cell = view_.cell_at(ImGui::GetMousePos());
        if (held_) {
            show_held(ui, cell);
        } else if (tool_ == Tool::select) {
            drag_selection(cell, pressed);
        } else if (tool_ == Tool::draw || tool_ == Tool::erase) {
            paint(ui, cell, pressed);
        } else if (tool_ == Tool::line || tool_ == Tool::rectangle) {
            draw_shape(ui, cell, pressed);
        } else if (tool_ != Tool::move && aim(ui, cell, pressed, 0.5) && pressed) {
            tool_ == Tool::fill ? fill_from(cell) : pick(cell);
        }
        ImGui::SetMouseCursor(left_button_pans() ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeAll);
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        dragged_from_.reset();
    }
    if (selection_) {
        for (const Rect& copy : view_.copies_of(*selection_)) {
            fill_quad(view_.viewport().quad_of(copy), palette::with_alpha(palette::blue, 0.16F));
            outline_quad(view_.viewport().quad_of(copy), palette::blue, ui.px(1));
        }
    }
}

void Editor::show_held(Kit& ui, Point cell) {
    const Size size = held_->sketch.cells()->size();
    const Rect region = Rect::at(cell + held_->nudged - Point{size.width / 2, size.height / 2}, size);
    const Viewport view = view_.viewport();
    const std::vector<Rgb> states = state_colours(session_.status().rule, shell_.settings().colours);
    fill_quad(view.quad_of(region), packed_colour(states[0], choices_.paste_mode == PasteMode::copy ? 0xff : 0x90));
    // One colour sets it off from the world, unless there are states to tell apart.
    std::vector<ImU32> colours(states.size(), palette::amber);
    if (states.size() > 2) {
        std::ranges::transform(states, colours.begin(), [](Rgb colour) { return packed_colour(colour); });
    }
    held_->sketch.draw(lattice(), view.pixel_of(region.corner()), static_cast<float>(view.camera.scale()), colours);
    outline_quad(view.quad_of(region), palette::with_alpha(palette::amber, 0.6F), ui.px(1));
    if (ImGui::IsItemClicked() || ui.pressed("Shift+Enter")) {
        shell_.attempt([&] { place_held(region); });
    }
}

void Editor::place_held(Rect region) {
    const WorldStatus& status = session_.status();
    const Rect kept = cut_at_edges(region, status.space);
    if (kept.empty()) {
        throw InputError("that is outside the world");
    }
    session_.change(paste(held_->sketch.cells(), region.corner(), choices_.paste_mode, status.space));
    if (kept != region) {
        shell_.notify("The part past the edge of the world was left out.", NoticeKind::warning);
    } else if (count_states_from(*held_->sketch.cells(), status.rule.states()) > 0) {
        shell_.notify("Cells in states that this rule lacks were pasted as dead.", NoticeKind::warning);
    } else if (const auto rule = rule_wanted()) {
        shell_.notify(fmt::format("That pattern was made for {}.", to_string(*rule)), NoticeKind::warning);
    }
    if (!held_->stamp) {
        held_.reset();
    }
}

} // namespace lifebreak
