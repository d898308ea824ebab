#pragma once

#include "ui/gallery/rule_gallery.hpp"
#include "ui/match/field_look.hpp"
#include "ui/play/play_session.hpp"
#include "ui/rule_editor/rule_editor.hpp"

namespace lifebreak {

/// The side panel of the Play tab.
class MatchPanel {
public:
    explicit MatchPanel(Shell& shell) : gallery_{shell} {}

    void draw(Kit& ui, PlaySession& session, FieldColours& colours);
    /// Opens the file dialog for a replay or a level, in the folder where they are saved.
    void ask_for_file();
    /// Call it once a frame. Returns the file when it is chosen.
    [[nodiscard]] std::optional<std::string> draw_file_dialog(Kit& ui);

private:
    void draw_classic_settings(Kit& ui);
    void draw_swarm_settings(Kit& ui);
    /// Applies the settings only once a slider is let go, since a new match may take seconds to set up.
    void apply_draft(PlaySession& session);
    void draw_rule(Kit& ui, PlaySession& session);

    /// The settings that the sliders show.
    MatchSettings draft_;
    bool draft_changed_ = false;
    int page_ = 0;
    RuleEditor rule_editor_;
    RuleGallery gallery_;
    std::optional<FileDialog> dialog_;
};

/// Start, pause, restart, one tick, and a replay's seek bar.
void draw_transport(Kit& ui, PlaySession& session, Box area);

} // namespace lifebreak
