#pragma once

#include "ui/explorer/editor.hpp"
#include "ui/explorer/files.hpp"
#include "ui/explorer/rule_files.hpp"
#include "ui/explorer/transport.hpp"
#include "ui/gallery/rule_gallery.hpp"

namespace lifebreak {

/// The parts of the explorer that its panels work with.
struct Workbench {
    Shell& shell;
    Session& session;
    WorldView& view;
    Actions& actions;
    Editor& editor;
    Files& files;
    Transport& transport;
    RuleFiles& rule_files;
    RuleGallery& gallery;
};

/// A page of the explorer's side panel.
class Panel {
public:
    Panel() = default;
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    virtual ~Panel() = default;

    /// Called each frame, even while another page is showing.
    virtual void update(Kit& /*ui*/, const Workbench& /*bench*/) {}
    virtual void draw(Kit& ui, const Workbench& bench) = 0;
};

[[nodiscard]] std::unique_ptr<Panel> make_rule_panel();
[[nodiscard]] std::unique_ptr<Panel> make_edit_panel();
[[nodiscard]] std::unique_ptr<Panel> make_library_panel(Shell& shell);
[[nodiscard]] std::unique_ptr<Panel> make_world_panel();
[[nodiscard]] std::unique_ptr<Panel> make_look_panel();
[[nodiscard]] std::unique_ptr<Panel> make_graphs_panel();

/// The tools, the bar for the selection or the held pattern, and the welcome, all of which float over the view.
void draw_floating_tools(Kit& ui, const Workbench& bench);

} // namespace lifebreak
