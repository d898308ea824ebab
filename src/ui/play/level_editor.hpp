#pragma once

#include "ui/match/field_look.hpp"
#include "ui/play/level_keeper.hpp"
#include "ui/play/play_session.hpp"
#include "ui/rule_editor/rule_editor.hpp"

namespace lifebreak {

/// Makes and changes levels for `living`. While it is shown it has the Play tab's panel and view.
class LevelEditor {
public:
    explicit LevelEditor(Shell& shell) : shell_{shell} {}

    [[nodiscard]] bool shown() const { return shown_; }
    /// Whether it holds work that no file has. It may be out of sight, while the level is tried.
    [[nodiscard]] bool unsaved() const { return draft_ != saved_; }

    /// A saved level is changed in place, and any other is copied. Work that is unsaved comes back instead.
    void open(const Level& level, const PlayerRecords& records);
    void open_new(const PlayerRecords& records);
    void hide() { shown_ = false; }
    /// Shows the unsaved work, and asks what is to become of it. `then` is called unless the user cancels.
    void ask_to_close(std::function<void()> then = {});

    /// Takes up the unsaved level of a window that was killed, if there is one.
    void recover();
    /// Call it once a frame. It brings the recovery copy up to date.
    void keep_copy();

    void handle_keys(const Kit& ui, PlaySession& session);
    void draw_panel(Kit& ui, PlaySession& session);
    void draw_view(Kit& ui, PlaySession& session, const Box& area);

private:
    void draw_buttons(Kit& ui, PlaySession& session);
    void draw_goal(Kit& ui);
    void draw_wall_size(Kit& ui);
    void draw_with_pointer(const Kit& ui, const FieldPlace& place);
    void draw_question(Kit& ui, PlaySession& session);
    void remember_wall();
    /// The draft as its file would give it. Throws an InputError that says why it cannot be played.
    [[nodiscard]] Level checked() const;
    void try_out(PlaySession& session);
    bool save(PlaySession& session);
    void remove(PlaySession& session);

    Shell& shell_;
    bool shown_ = false;
    Level draft_;
    /// The draft as it was opened or last saved, and its file if it has one.
    Level saved_;
    std::filesystem::path file_;
    LevelKeeper keeper_;
    /// The walls before the latest changes, for undoing them.
    std::vector<Grid> earlier_walls_;
    /// The pointer's cell in the frame before, and the state that its stroke draws.
    Point stroke_at_;
    State ink_ = 1;
    int page_ = 0;
    RuleEditor rule_editor_;
    bool asking_ = false;
    std::function<void()> after_closing_;
};

} // namespace lifebreak
