#pragma once

#include "session/session.hpp"
#include "ui/explorer/actions.hpp"
#include "ui/tab/shell.hpp"

namespace lifebreak {

/// The card with what a pattern's file says about it.
class Description {
public:
    Description(Shell& shell, Session& session, Actions& actions);

    /// Shows the notes of the world that has just been opened, if it has any.
    void read(const std::optional<std::string>& file);
    /// `area` is the view.
    void draw(Kit& ui, Box area);

private:
    struct Notes {
        std::string name;
        std::string text;
    };

    [[nodiscard]] static Notes notes_in(const std::vector<std::string>& comments);

    Shell& shell_;
    Session& session_;
    std::string file_;
    /// The tab that has a use for that file, and its label for it.
    Activity* taker_ = nullptr;
    std::string_view offer_;
    Notes notes_;
    bool shown_ = false;
};

} // namespace lifebreak
