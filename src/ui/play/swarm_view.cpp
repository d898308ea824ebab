#include "ui/play/swarm_view.hpp"

#include "game/swarm_match.hpp"

namespace lifebreak {

SwarmView::SwarmView(const std::shared_ptr<vulkan::Device>& device) : cells_{device}, balls_{*device}, view_{*device} {}

void SwarmView::publish(const Match& match) {
    if (const auto* swarm = dynamic_cast<const CrowdMatch*>(&match)) {
        // A soup soon settles to the lower density. Counting the cells only to set the contrast would slow the match.
        cells_.set_density(match.settings().game == Game::front ? 0.5 : 0.07);
        cells_.publish(swarm->world(), {});
        balls_.publish(swarm->collisions(), swarm->world().size());
    }
}

void SwarmView::draw(Kit& ui, const MatchFrame& frame, const FieldColours& colours, const Box& area) {
    const Size world = frame.settings->size;
    const bool front = frame.settings->game == Game::front;
    const ImVec2 cells{static_cast<float>(world.width), static_cast<float>(world.height)};
    scale_ = std::max(std::min(area.GetWidth() / cells.x, area.GetHeight() / cells.y), 0.001F);
    land_ = front ? placed_in(area, ImFloor(cells * scale_)) : area;
    if (front || view_.camera().space() != Space{world}) {
        view_.set_frame(world, land_, Lattice::squares);
        view_.camera().fit(Rect::all_of(world));
    }
    if (front) {
        view_.camera().set_scale(scale_);
    }
    const Settings look{.colours = front ? colours.front_land() : colours.swarm_cells(),
                        .trails = false,
                        .grid = false,
                        .hexagons = false};
    view_.draw(ui, land_, world, frame.rule, cells_, look,
               {.bare = front, .overlay = [&](vulkan::Commands& commands, const Picture& picture) {
                    const std::int64_t pixels = world.area() / picture.framing().block / picture.framing().block;
                    balls_.paint(commands, picture, std::array{colours.bottom_paddle, colours.top_paddle},
                                 front ? balls_to_a_dot(frame.settings->balls, pixels) : 1);
                }});
    ui.region("World view", land_, Surface::canvas, [&] { draw_lures(ui, frame, colours); });
}

void SwarmView::draw_lures(const Kit& ui, const MatchFrame& frame, const FieldColours& colours) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const int team : {0, 1}) {
        if (const shared::Lure& lure = frame.lures.at(team); lure.spread > 0) {
            const ImVec2 centre = land_.Min + ImVec2{static_cast<float>(lure.x), static_cast<float>(lure.y)} * scale_;
            list.AddCircle(centre, static_cast<float>(lure.spread) * scale_,
                           palette::with_alpha(seat_colour(colours, team), 0.35F), 64, ui.px(1));
            list.AddCircleFilled(centre, ui.px(10), palette::well, 24);
            list.AddCircleFilled(centre, ui.px(7), seat_colour(colours, team), 24);
        }
    }
}

} // namespace lifebreak
