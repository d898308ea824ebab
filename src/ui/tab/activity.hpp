#pragma once

#include "patterns/open_world.hpp"
#include "patterns/rescue.hpp"
#include "rules/rule.hpp"
#include "ui/kit/kit.hpp"
#include "world/grid.hpp"

#include <memory>

namespace lifebreak {

class Shell;

struct Shortcut {
    /// The heading that the help lists it under.
    std::string_view group;
    std::string keys;
    std::string_view action;
};

/// A tab of the window, such as the explorer. The one in front has the view, the side panel and the keyboard.
/// Everything is called on the main thread. An Error thrown by any call but the three that draw becomes a notice.
class Activity {
public:
    struct Tab {
        std::string_view name;
        Icon icon;
        std::string_view tip;
        /// The label of a button in the explorer's welcome, as in "Play a game". The welcome has room for two.
        std::string_view invitation;
    };

    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    [[nodiscard]] virtual Tab tab() const = 0;
    /// Whether the command line asked to begin here; see Shell::options.
    [[nodiscard]] virtual bool wanted_at_start() const { return false; }
    /// Called when the tab comes to the front and when it goes behind another, where it should use no processor time.
    virtual void enter() {}
    virtual void leave() {}

    /// Called first in each frame that the tab is in front. It is the place for shortcuts and for keeping time.
    virtual void update(Kit& /*ui*/) {}
    /// `area` is the window below the top bar and beside the panel. Make regions in it.
    virtual void draw_view(Kit& ui, Box area) = 0;
    /// Called inside the side panel's region.
    virtual void draw_panel(Kit& ui) = 0;
    /// `area` is the free part of the top bar, whose region this is called inside.
    virtual void draw_top_bar(Kit& /*ui*/, Box /*area*/) {}
    /// Notices stand at the foot of this box. `panel` is empty while the side panel is hidden.
    [[nodiscard]] virtual Box room_for_notices(const Kit& ui, Box view, std::optional<Box> /*panel*/) const {
        cut_bottom(view, ui.px(76));
        return view;
    }
    /// Whether the top bar and the panel should make way for the view just now.
    [[nodiscard]] virtual bool wants_whole_window() const { return false; }
    [[nodiscard]] virtual std::vector<Shortcut> shortcuts() const { return {}; }

    /// Offers a file. Return true to take it and come to the front. The last tab is asked first.
    virtual bool open_file(const std::string& /*path*/) { return false; }
    /// Another tab has chosen a world for the explorer.
    virtual void open_request(const WorldRequest& /*request*/) {}
    /// A label, as in "Play this", gets a button beside the explorer's selection that calls `take_cells` and comes
    /// here.
    [[nodiscard]] virtual std::string_view cells_offer() const { return {}; }
    virtual void take_cells(const Grid& /*cells*/, const Rule& /*rule*/) {}
    /// A label, as in "Play this level", gets a button beside the notes of a pattern file that calls `take_file`.
    [[nodiscard]] virtual std::string_view file_offer(const std::vector<std::string>& /*comments*/) const { return {}; }
    virtual void take_file(const std::string& /*path*/) {}
    /// Another tab has chosen the rule for the explorer's world.
    virtual void take_rule(const Rule& /*rule*/) {}
    /// Return false to come to the front and ask the user first; Shell::quit then asks everyone again.
    virtual bool may_quit() { return true; }
    /// The window has failed and is about to close. Saves any world that the user has been working on.
    virtual std::optional<Rescue> rescue() { return std::nullopt; }
};

} // namespace lifebreak
