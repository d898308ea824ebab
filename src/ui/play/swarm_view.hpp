#pragma once

#include "render/live_balls.hpp"
#include "ui/match/field_look.hpp"
#include "ui/play/play_session.hpp"
#include "ui/view/world_view.hpp"

namespace lifebreak {

/// The swarm on its torus, with the explorer's own zooming and panning.
class SwarmView {
public:
    explicit SwarmView(const std::shared_ptr<vulkan::Device>& device);

    /// Call it on the match's thread. It ignores every game but the swarm.
    void publish(const Match& match);
    void draw(Kit& ui, PlaySession& session, const FieldColours& colours, const Box& area);

private:
    LiveCells cells_;
    LiveBalls balls_;
    WorldView view_;
};

} // namespace lifebreak
