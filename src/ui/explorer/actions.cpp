#include "ui/explorer/actions.hpp"

#include <cassert>

namespace lifebreak {

void Actions::handle_keys(const Kit& ui) const {
    for (const Action& action : actions_) {
        if (ui.pressed(action.keys) && (action.repeats || !ui.input().repeated) &&
            (!action.enabled || action.enabled())) {
            shell_.attempt(action.run);
            return;
        }
    }
}

std::vector<Shortcut> Actions::shortcuts() const {
    std::vector<Shortcut> shortcuts;
    for (const Action& action : actions_) {
        if (!action.keys.empty() && !action.group.empty()) {
            shortcuts.push_back({action.group, std::string{action.keys}, action.name});
        }
    }
    return shortcuts;
}

void Actions::button(Kit& ui, std::string_view name, ButtonOptions look, std::string_view label) const {
    const auto action = std::ranges::find(actions_, name, &Action::name);
    assert(action != actions_.end());
    look.icon = look.icon.empty() ? action->icon : look.icon;
    look.tip = look.tip.empty() ? action->tip : look.tip;
    look.keys = action->keys;
    look.enabled = !action->enabled || action->enabled();
    if (ui.button(label.empty() ? name : label, look)) {
        shell_.attempt(action->run);
    }
}

void Actions::icon_row(Kit& ui, std::initializer_list<std::string_view> names) const {
    for (const std::string_view& name : names) {
        if (&name != names.begin()) {
            ImGui::SameLine(0, ui.px(2));
        }
        button(ui, name, quiet_icon);
    }
}

} // namespace lifebreak
