#include "ui/explorer/editor.hpp"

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
    return held_ && held_->rule != session_.status().rule ? held_->rule : std::nullopt;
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

void Editor::check_selection() {
    const Space& space = session_.status().space;
    const Rect world = space.extent();
    if (selection_ && (selection_->width > world.width || selection_->height > world.height ||
                       cut_at_edges(*selection_, space) != *selection_)) {
        selection_.reset();
    }
}

void Editor::use_tool(Kit& ui) {
    const bool pointing = ImGui::IsItemHovered() && ImGui::IsMousePosValid();
    const bool pressed = pointing && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (ImGui::IsMousePosValid() && (pointing || dragged_from_)) {
        const Point cell = view_.cell_at(ImGui::GetMousePos());
        if (held_) {
            place_held(ui, cell);
        } else if (tool_ == Tool::select) {
            drag_selection(cell, pressed);
        } else if (tool_ != Tool::move) {
            paint(ui, cell, pressed);
        }
        ImGui::SetMouseCursor(left_button_pans() ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeAll);
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        dragged_from_.reset();
    }
    if (selection_) {
        for (const Box& box : view_.copies_of(*selection_)) {
            ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, palette::with_alpha(palette::blue, 0.16F));
            outline(ui, box, palette::blue);
        }
    }
}

void Editor::place_held(Kit& ui, Point cell) {
    const Size size = held_->sketch.cells()->size();
    const Rect region = Rect::at({cell.x - size.width / 2, cell.y - size.height / 2}, size);
    const Box box = view_.box_of(region);
    const Rgb dead = shell_.settings().colours.dead;
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max,
                                              packed_colour(dead, choices_.opaque_paste ? 0xff : 0x90));
    held_->sketch.draw(box, palette::amber);
    outline(ui, box, palette::with_alpha(palette::amber, 0.6F));
    if (!ImGui::IsItemClicked()) {
        return;
    }
    shell_.attempt([&] {
        const Rect kept = cut_at_edges(region, session_.status().space);
        if (kept.empty()) {
            throw InputError("that is outside the world");
        }
        session_.change(paste(held_->sketch.cells(), region.corner(),
                              choices_.opaque_paste ? Blend::replace : Blend::overlay, session_.status().space));
        if (kept != region) {
            shell_.notify("The part past the edge of the world was left out.", NoticeKind::warning);
        } else if (count_states_from(*held_->sketch.cells(), session_.status().rule.states()) > 0) {
            shell_.notify("Cells in states that this rule lacks were pasted as dead.", NoticeKind::warning);
        } else if (const auto rule = rule_wanted()) {
            shell_.notify(fmt::format("That pattern was made for {}.", to_string(*rule)), NoticeKind::warning);
        }
        if (!held_->stamp) {
            held_.reset();
        }
    });
}

void Editor::paint(Kit& ui, Point cell, bool pressed) {
    const WorldStatus& status = session_.status();
    Brush brush = choices_.brush;
    brush.state = tool_ == Tool::erase ? 0 : static_cast<State>(std::min<int>(brush.state, status.rule.states() - 1));
    const Box square = view_.box_of(brush_square(cell, brush.diameter));
    if (brush.diameter <= 2) {
        outline(ui, square, palette::amber);
    } else {
        ImGui::GetWindowDrawList()->AddCircle(square.GetCenter(), square.GetWidth() / 2, palette::amber, 0, ui.px(1));
    }

    // From further out, a twitch of the mouse would cross thousands of cells.
    constexpr double least_drawing_scale = 1.0 / 16;
    if (view_.camera().scale() < least_drawing_scale) {
        if (pressed) {
            shell_.notify("Zoom in to draw.", NoticeKind::warning);
        }
        return;
    }
    if (pressed) {
        const bool toggles = brush.state != 0 && brush.diameter == 1 && !status.running;
        stroke_erases_ = toggles ? std::make_shared<std::optional<bool>>() : nullptr;
    } else if (!dragged_from_) {
        return;
    }
    std::vector<Point> path{dragged_from_.value_or(cell)};
    for (const ImVec2 pixel : ui.input().pointer_path) {
        path.push_back(view_.cell_at(pixel));
    }
    // A key may have taken the view far away in the middle of the stroke.
    constexpr std::int64_t longest_leg = 1 << 18;
    if (!Rect::at(path.front(), {}).grown(longest_leg).contains(Rect::at(path.back(), {1, 1}))) {
        path.erase(path.begin());
    }
    dragged_from_ = path.back();
    if (!pressed && std::ranges::count(path, path.front()) == std::ssize(path)) {
        return;
    }
    Change change = stroke(path, brush, status.space);
    if (change.regions->empty()) {
        return;
    }
    if (stroke_erases_) {
        change.apply = [erases = stroke_erases_, first = path.front(), state = brush.state, draw = change.apply,
                        erase = stroke(path, {1, 0}, status.space).apply](Simulation& world) {
            if (!*erases) {
                *erases = world.read(Rect::at(first, {1, 1})).at({}) == state;
            }
            (**erases ? erase : draw)(world);
        };
    }
    session_.change(std::move(change));
}

void Editor::drag_selection(Point cell, bool pressed) {
    if (pressed) {
        dragged_from_ = cell;
        selection_.reset();
    }
    // A click without a drag only drops the selection.
    if (dragged_from_ && (cell != *dragged_from_ || selection_)) {
        const Space& space = session_.status().space;
        const Point from = *dragged_from_;
        // Round a world that wraps, a selection stops short of meeting itself.
        const Size most = space.size();
        const Point to{
            space.wraps_across() ? std::clamp(cell.x, from.x - most.width + 1, from.x + most.width - 1) : cell.x,
            space.wraps_down() ? std::clamp(cell.y, from.y - most.height + 1, from.y + most.height - 1) : cell.y};
        const Rect region = cut_at_edges(enclosing(Rect::at(from, {1, 1}), Rect::at(to, {1, 1})), space);
        selection_ = region.empty() ? std::nullopt : std::optional{region};
    }
}

void Editor::outline(const Kit& ui, const Box& box, ImU32 colour) const {
    Box near = view_.area();
    near.Expand(ui.px(4));
    Box shown = box;
    shown.ClipWithFull(near);
    ImGui::GetWindowDrawList()->AddRect(ImFloor(shown.Min), ImFloor(shown.Max) + ImVec2{1, 1}, colour, 0, 0, ui.px(1));
}

} // namespace lifebreak
