#pragma once

#include "ui/gallery/rule_gallery.hpp"
#include "ui/match/field_look.hpp"
#include "ui/play/campaign_panel.hpp"
#include "ui/play/level_editor.hpp"
#include "ui/rule_editor/rule_editor.hpp"

namespace lifebreak {

/// The side panel and the top bar of the Play tab.
class MatchPanel {
public:
    explicit MatchPanel(Shell& shell) : shell_{shell}, gallery_{shell} {}

    void draw(Kit& ui, PlaySession& session, LevelEditor& editor);
    /// Start, pause, restart, one tick, opening and saving, and a replay's seek bar.
    void draw_transport(Kit& ui, PlaySession& session, Box area);
    /// Whether the rule editor is open, which must stay in reach while a match runs.
    [[nodiscard]] bool shows_rule() const { return page_ == 1; }
    /// Opens the file dialog for a replay or a level, in the folder where they are saved.
    void ask_for_file();
    /// Call it once a frame. Returns a file that has been chosen.
    [[nodiscard]] std::optional<std::string> draw_dialogs(Kit& ui, PlaySession& session);

private:
    void draw_classic_settings(Kit& ui);
    void draw_swarm_settings(Kit& ui);
    /// Applies the settings only once a slider is let go, since a new match may take seconds to set up.
    void apply_draft(PlaySession& session);
    void draw_rule(Kit& ui, PlaySession& session);

    Shell& shell_;
    CampaignPanel campaign_;
    /// The settings that the sliders show.
    MatchSettings draft_;
    bool draft_changed_ = false;
    int page_ = 0;
    RuleEditor rule_editor_;
    RuleGallery gallery_;
    std::optional<FileDialog> dialog_;
};

} // namespace lifebreak
