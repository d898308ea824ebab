#pragma once

#include "ui/play/play_session.hpp"

namespace lifebreak {

/// The campaign's part of the side panel: going on or starting afresh, the levels to practise, and the top ten.
class CampaignPanel {
public:
    void draw(Kit& ui, PlaySession& session);
    /// Call it once a frame, outside the panel.
    void draw_question(Kit& ui, PlaySession& session);

private:
    int page_ = 0;
    bool asking_ = false;
};

} // namespace lifebreak
