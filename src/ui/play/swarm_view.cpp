#include "ui/play/swarm_view.hpp"

#include "game/swarm_match.hpp"
#include "ui/play/banner.hpp"
#include "ui/play/scoreboard.hpp"

namespace lifebreak {

SwarmView::SwarmView(const std::shared_ptr<vulkan::Device>& device) : cells_{device}, balls_{*device}, view_{*device} {
    // A soup soon settles to this density. Counting the cells only to set the contrast would slow the match.
    cells_.set_density(0.07);
}

void SwarmView::publish(const Match& match) {
    if (const auto* swarm = dynamic_cast<const SwarmMatch*>(&match)) {
        cells_.publish(swarm->world(), {});
        balls_.publish(swarm->collisions(), swarm->world().size());
    }
}

void SwarmView::draw(Kit& ui, PlaySession& session, const FieldColours& colours, const Box& area) {
    const MatchFrame& frame = *session.frame();
    const Size world = frame.settings->size;
    if (view_.camera().space() != Space{world}) {
        view_.set_frame(world, area, Lattice::squares);
        view_.camera().fit(Rect::all_of(world));
    }
    const Settings look{.colours = colours.swarm_cells(), .trails = false, .grid = false, .hexagons = false};
    view_.draw(ui, area, world, frame.rule, cells_, look,
               {.overlay = [&](vulkan::Commands& commands, const Picture& picture) {
                   balls_.paint(commands, picture, std::array{colours.bottom_paddle, colours.top_paddle});
               }});
    ui.floating("Teams", inset(area, ui.px(12)), {0.5F, 0}, [&] { draw_team_scores(ui, frame, colours); });
    draw_banner(ui, session, colours, area);
}

} // namespace lifebreak
