#pragma once

#include "render/live_balls.hpp"
#include "ui/match/field_look.hpp"
#include "ui/play/play_session.hpp"
#include "ui/view/world_view.hpp"

namespace lifebreak {

/// The swarm on its torus, with the explorer's own zooming and panning, or all of `front`'s land at once.
class SwarmView {
public:
    explicit SwarmView(const std::shared_ptr<vulkan::Device>& device);

    /// Call it on the match's thread. It ignores the games that have no swarm.
    void publish(const Match& match);
    void draw(Kit& ui, const MatchFrame& frame, const FieldColours& colours, const Box& area);
    /// The place under a pixel, in cells.
    [[nodiscard]] ImVec2 place_at(ImVec2 pixel) const { return (pixel - land_.Min) / scale_; }

private:
    void draw_lures(const Kit& ui, const MatchFrame& frame, const FieldColours& colours) const;

    LiveCells cells_;
    LiveBalls balls_;
    WorldView view_;
    /// Where `front`'s land lies on the screen, and the pixels of a cell.
    Box land_;
    float scale_ = 1;
};

} // namespace lifebreak
