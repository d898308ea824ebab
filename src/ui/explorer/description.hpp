#pragma once

#include "session/session.hpp"
#include "ui/explorer/actions.hpp"

namespace lifebreak {

/// The card with what a pattern's file says about it.
class Description {
public:
    Description(Session& session, Actions& actions);

    /// Shows the notes of the world that has just been opened, if it has any.
    void read();
    /// `area` is the view.
    void draw(Kit& ui, Box area);

private:
    struct Notes {
        std::string name;
        std::string text;
    };

    [[nodiscard]] static Notes notes_in(const std::vector<std::string>& comments);

    Session& session_;
    Notes notes_;
    bool shown_ = false;
};

} // namespace lifebreak
