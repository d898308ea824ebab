#include "ui/play/field_view.hpp"

#include "ui/play/backdrop.hpp"
#include "ui/play/campaign_view.hpp"
#include "ui/play/wall_drawing.hpp"

#include <cmath>

namespace lifebreak {
namespace {

bool wall_is_frozen(const FieldFrame& field) {
    return std::ranges::any_of(field.seats, [](const Seat& seat) { return seat.has(Power::freeze); });
}

ImU32 ball_colour(const FieldFrame& field, const Ball& ball, const FieldColours& colours) {
    if ((ball.traits & shared::blasting_bit) != 0) {
        return colour_of(Power::blast);
    }
    if ((ball.traits & shared::piercing_bit) != 0) {
        return colour_of(Power::pierce);
    }
    return field.seats.size() == 2 ? seat_colour(colours, team_of(ball)) : packed_colour(colours.ball);
}

/// In field units, `ticks_ago` before the frame. Drawing between ticks keeps flight smooth at any frame rate.
ImVec2 centre_of(const FieldFrame& field, const Ball& ball, float ticks_ago) {
    const int half = size_in(field.court, ball) / 2;
    const float pace = ball.met == shared::met_nothing ? static_cast<float>(field.court.pace) / unit : 0;
    return field_units(ball.x + half, ball.y + half) - field_units(ball.vx, ball.vy) * pace * ticks_ago;
}

void draw_ball(const FieldFrame& field, const Ball& ball, ImVec2 centre, const FieldColours& colours, float zoom) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto around = [&](float x, float y) {
        return Box{centre - ImVec2{x, y} * zoom, centre + ImVec2{x, y} * zoom};
    };
    if (is_capsule(ball)) {
        draw_capsule(list, around(14, 9), power_in(ball));
    } else if (is_bolt(ball)) {
        list.AddRectFilled(around(3.5F, 9).Min, around(3.5F, 9).Max,
                           palette::with_alpha(colour_of(Power::laser), 0.25F), 3 * zoom);
        list.AddRectFilled(around(1.2F, 7).Min, around(1.2F, 7).Max, colour_of(Power::laser), zoom);
    } else {
        const float radius = static_cast<float>(field.court.ball_size) / unit * zoom * 0.56F;
        const ImU32 colour = ball_colour(field, ball, colours);
        list.AddCircleFilled(centre, radius * 1.8F, palette::with_alpha(colour, 0.16F), 20);
        list.AddCircleFilled(centre, radius, blend(colour, packed_colour(colours.ball), 0.4F), 20);
    }
}

/// Dots down from a ball that waits, to where the paddle must be.
void draw_serve_guide(ImVec2 ball, const FieldPlace& place, ImU32 colour) {
    for (int dot = 1; dot <= 8; ++dot) {
        ImGui::GetWindowDrawList()->AddCircleFilled(place.at(ball + ImVec2{0, 18 * static_cast<float>(dot)}),
                                                    1.5F * place.zoom, colour, 8);
    }
}

} // namespace

void FieldView::follow(const PlaySession& session, const FieldColours& colours, float seconds) {
    const MatchFrame& frame = *session.frame();
    const FieldFrame& field = *frame.field;
    if (frame.settings != match_) {
        *this = {};
        match_ = frame.settings;
        cells_ = field.cells;
    }
    afterglow_ = std::max(afterglow_ - 5 * seconds, 0.0F);
    if (field.cells->size() != cells_->size()) {
        afterglow_ = 0;
    } else if (field.cells != cells_ && *field.cells != *cells_) {
        earlier_cells_ = cells_;
        afterglow_ = 1;
    }
    cells_ = field.cells;
    for (const GameEvent& event : session.match().events()) {
        effects_.add(event, field, colours);
    }
    // A puff for each tick since the last frame, so that the trail has no gaps.
    const auto ticks = static_cast<int>(std::min<std::uint64_t>(frame.ticks - std::exchange(ticks_, frame.ticks), 2));
    for (const Ball& ball : field.balls) {
        for (int puff = 0; puff < 2 * ticks && is_plain_ball(ball) && ball.vy != 0; ++puff) {
            effects_.add_trail(centre_of(field, ball, 0.5F * static_cast<float>(puff + 1)),
                               0.5F * static_cast<float>(field.court.ball_size) / unit,
                               ball_colour(field, ball, colours));
        }
    }
}

void FieldView::draw(Kit& ui, const PlaySession& session, const FieldColours& own_colours, FieldPlace place) {
    const MatchFrame& frame = *session.frame();
    const FieldFrame& field = *frame.field;
    const std::string_view world = frame.campaign ? std::string_view{frame.level()->campaign.world} : "";
    const FieldColours colours = colours_in_world(world, own_colours);
    const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.1F);
    const bool moving = effects_.advance(seconds);
    follow(session, colours, seconds);
    if (moving || afterglow_ > 0 || !session.match().events().empty()) {
        ui.animate();
    }
    place.corner = ImFloor(place.at(effects_.shake()));

    draw_borders(field.court, colours, place);
    if (const WorldLook* look = look_of_world(world)) {
        draw_backdrop(*look, static_cast<float>(frame.ticks) / ticks_per_second, place);
    }
    ImGui::PushClipRect(place.box().Min, place.box().Max, true);
    draw_wall(field.court, *cells_, frame.rule, colours, place,
              {.frozen = wall_is_frozen(field),
               .vivid_states = frame.campaign.has_value(),
               .earlier = afterglow_ > 0 ? earlier_cells_.get() : nullptr,
               .afterglow = afterglow_,
               .victims = frame.campaign ? &frame.campaign->victims : nullptr});
    effects_.draw(ui, place);
    if (frame.campaign) {
        draw_campaign_marks(ui, session, place);
    }
    for (int seat = 0; seat < field.court.paddle_count; ++seat) {
        draw_paddle(field, seat, colours, place);
    }
    const auto ticks_ago = static_cast<float>(1 - session.match().tick_fraction());
    for (const Ball& ball : field.balls) {
        if (frame.settings->game == Game::living && !frame.ending && is_plain_ball(ball) && ball.vy == 0) {
            draw_serve_guide(centre_of(field, ball, 0), place, packed_colour(colours.ball, 0x70));
        }
        draw_ball(field, ball, place.at(centre_of(field, ball, ticks_ago)), colours, place.zoom);
    }
    ImGui::PopClipRect();
}

void FieldView::draw_paddle(const FieldFrame& field, int seat, const FieldColours& colours,
                            const FieldPlace& place) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Paddle& paddle = field.paddles[seat];
    const Seat& state = field.seats[seat];
    const float flash = effects_.paddle_flash(seat);
    const auto forwards = static_cast<float>(forwards_from(seat));
    Box box{place.at(field_units(paddle.left, paddle.top)),
            place.at(field_units(paddle.left + paddle.width, paddle.top + shared::paddle_thickness))};
    box.TranslateY(-forwards * 3 * flash * place.zoom);
    const ImU32 colour =
        blend(state.stung_for > 0 ? palette::danger : seat_colour(colours, seat), IM_COL32_WHITE, 0.7F * flash);
    const Box halo = inset(box, -3 * place.zoom);
    list.AddRectFilled(halo.Min, halo.Max, palette::with_alpha(colour, 0.14F), halo.GetHeight() / 2);
    if (state.has(Power::laser)) {
        for (const float x : {box.Min.x + 8 * place.zoom, box.Max.x - 8 * place.zoom}) {
            list.AddLine({x, box.GetCenter().y}, {x, box.GetCenter().y + forwards * 11 * place.zoom},
                         colour_of(Power::laser), 4 * place.zoom);
        }
    }
    list.AddRectFilled(box.Min, box.Max, colour, box.GetHeight() / 2);
}

} // namespace lifebreak
