#pragma once

#include "session/session.hpp"
#include "ui/tiles/live_atlas.hpp"
#include "ui/view/world_view.hpp"

namespace lifebreak {

/// A card over the world that runs the cells in the middle of the view twice: under the rule, and under a change of it.
class RulePreview {
public:
    RulePreview(Shell& shell, Session& session) : session_{session}, atlas_{shell} {}

    /// Call it once a frame. Without a `hovered` rule there is no card.
    void draw(Kit& ui, const WorldView& view, const std::optional<Rule>& hovered);

private:
    void start(const WorldView& view, const std::vector<Variation>& rules);

    Session& session_;
    LiveAtlas atlas_;
    /// The present and the changed rule that the tiles were last started with.
    std::optional<std::pair<Rule, Rule>> rules_;
};

} // namespace lifebreak
