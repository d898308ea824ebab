#pragma once

#include "ui/tab/shell.hpp"

namespace lifebreak {

/// Something that the user can ask for by a button or a key. Its text is written once, for both and for the help.
struct Action {
    std::string_view group;
    std::string_view name;
    std::string_view keys;
    Icon icon;
    std::string_view tip;
    std::function<void()> run;
    /// Whether the action is available now. Without this function, it always is.
    std::function<bool()> enabled;
    /// Holding the key does it again and again.
    bool repeats = false;
};

class Actions {
public:
    explicit Actions(Shell& shell) : shell_{shell} {}

    void add(Action action) { actions_.push_back(std::move(action)); }
    void handle_keys(const Kit& ui) const;
    [[nodiscard]] std::vector<Shortcut> shortcuts() const;

    /// `look` may replace the action's icon and tip, and `label` its name.
    void button(Kit& ui, std::string_view name, ButtonOptions look = {}, std::string_view label = {}) const;
    /// Draws the buttons of these actions side by side, as icons.
    void icon_row(Kit& ui, std::initializer_list<std::string_view> names) const;

private:
    Shell& shell_;
    std::vector<Action> actions_;
};

constexpr ButtonOptions quiet_icon{.emphasis = Emphasis::quiet, .icon_only = true};

} // namespace lifebreak
