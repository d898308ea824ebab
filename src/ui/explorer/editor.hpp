#pragma once

#include "patterns/pattern.hpp"
#include "session/cell_edits.hpp"
#include "session/session.hpp"
#include "ui/explorer/actions.hpp"
#include "ui/explorer/cell_sketch.hpp"
#include "ui/view/world_view.hpp"

namespace lifebreak {

/// The tools that work on cells with the mouse: brushes, the selection, and a pattern that is held to be placed.
class Editor {
public:
    enum class Tool { move, draw, erase, select };

    struct Choices {
        Brush brush;
        /// A pasted pattern's dead cells overwrite too.
        bool opaque_paste = false;
        int density_percent = 35;
        std::uint64_t seed = 1;
    };

    Editor(Shell& shell, Session& session, WorldView& view, Actions& actions);

    [[nodiscard]] Choices& choices() { return choices_; }
    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] const std::optional<Rect>& selection() const { return selection_; }
    [[nodiscard]] bool left_button_pans() const { return tool_ == Tool::move && !held_; }
    /// The name of the pattern that is held, or an empty string.
    [[nodiscard]] std::string_view held_name() const { return held_ ? std::string_view{held_->name} : ""; }
    /// The held pattern's own rule, if the world has another.
    [[nodiscard]] std::optional<Rule> rule_wanted() const;

    /// The pattern follows the pointer until a click places it. A `stamp` stays for further clicks.
    void hold(Pattern pattern, std::string name, bool stamp);
    void drop_selection() { selection_.reset(); }
    /// Drops a selection that the world no longer has room for.
    void check_selection();
    /// Handles the mouse and draws the tools over the cells; pass it as WorldView::Options::tools.
    void use_tool(Kit& ui);

private:
    struct Held {
        CellSketch sketch;
        std::string name;
        std::optional<Rule> rule;
        bool stamp = false;
    };

    void add_tool_actions(Actions& actions);
    void add_selection_actions(Actions& actions);
    void select_all();
    void copy(bool cut);
    void paste_clipboard();
    void turn(Turn turn);

    void place_held(Kit& ui, Point cell);
    void paint(Kit& ui, Point cell, bool pressed);
    void drag_selection(Point cell, bool pressed);
    void outline(const Kit& ui, const Box& box, ImU32 colour) const;

    Shell& shell_;
    Session& session_;
    WorldView& view_;
    Choices choices_;
    Tool tool_ = Tool::move;
    std::optional<Rect> selection_;
    std::optional<Held> held_;
    /// Where a selection began, or where a stroke has got to. Set while the left button is down for a tool.
    std::optional<Point> dragged_from_;
    /// For a stroke that began with the pencil: whether its first cell was already in the brush's state.
    std::shared_ptr<std::optional<bool>> stroke_erases_;
};

} // namespace lifebreak
