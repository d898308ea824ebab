#include "ui/play/field_view.hpp"

#include "render/shading.hpp"
#include "shared/cell_shading.h"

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

void draw_borders(const FieldFrame& field, const FieldColours& colours, const FieldPlace& place) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box inside = inset(place.box(), field_border * place.zoom);
    list.AddRectFilled(place.box().Min, place.box().Max, packed_colour(colours.border), 12 * place.zoom);
    list.AddRectFilled(inside.Min, inside.Max, packed_colour(colours.field));
    // A glow marks each end where a ball is lost.
    const ImU32 clear = palette::with_alpha(palette::danger, 0);
    const ImU32 glow = palette::with_alpha(palette::danger, 0.2F);
    const float depth = 32 * place.zoom;
    list.AddRectFilledMultiColor({inside.Min.x, inside.Max.y - depth}, inside.Max, clear, clear, glow, glow);
    if (field.seats.size() == 2) {
        list.AddRectFilledMultiColor(inside.Min, {inside.Max.x, inside.Min.y + depth}, glow, glow, clear, clear);
    }
}

} // namespace

FieldPlace FieldView::place_in(const Box& area) {
    const float zoom = std::max(std::min(area.GetWidth() / field_width, area.GetHeight() / field_height), 0.01F);
    return {placed_in(area, ImVec2{field_width, field_height} * zoom).Min, zoom};
}

void FieldView::follow(const PlaySession& session, const FieldColours& colours, float seconds) {
    const MatchFrame& frame = *session.frame();
    const FieldFrame& field = *frame.field;
    if (frame.settings != match_) {
        *this = {};
        match_ = frame.settings;
        cells_ = field.cells;
    }
    afterglow_ = std::max(afterglow_ - 5 * seconds, 0.0F);
    if (field.cells != cells_ && *field.cells != *cells_) {
        earlier_cells_ = cells_;
        afterglow_ = 1;
    }
    cells_ = field.cells;
    for (const GameEvent& event : session.events()) {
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

void FieldView::draw(Kit& ui, const PlaySession& session, const FieldColours& colours, FieldPlace place) {
    const FieldFrame& field = *session.frame()->field;
    const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.1F);
    const bool moving = effects_.advance(seconds);
    follow(session, colours, seconds);
    if (moving || afterglow_ > 0 || !session.events().empty()) {
        ui.animate();
    }
    place.corner = ImFloor(place.at(effects_.shake()));

    draw_borders(field, colours, place);
    ImGui::PushClipRect(place.box().Min, place.box().Max, true);
    draw_wall(field, session.frame()->rule, colours, place);
    effects_.draw(ui, place);
    for (int seat = 0; seat < field.court.paddle_count; ++seat) {
        draw_paddle(field, seat, colours, place);
    }
    const auto ticks_ago = static_cast<float>(1 - session.match().tick_fraction());
    for (const Ball& ball : field.balls) {
        if (session.frame()->settings->game == Game::living && !session.frame()->ending && is_plain_ball(ball) &&
            ball.vy == 0) {
            draw_serve_guide(centre_of(field, ball, 0), place, packed_colour(colours.ball, 0x70));
        }
        draw_ball(field, ball, place.at(centre_of(field, ball, ticks_ago)), colours, place.zoom);
    }
    ImGui::PopClipRect();
}

void FieldView::draw_wall(const FieldFrame& field, const Rule& rule, const FieldColours& colours,
                          const FieldPlace& place) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const shared::Axis& columns = field.court.x;
    const shared::Axis& rows = field.court.y;
    const ImVec2 origin = place.at(field_units(columns.origin, rows.origin));
    const ImVec2 pitch = field_units(columns.pitch, rows.pitch) * place.zoom;
    // Cells smaller than two pixels are sampled, which bounds the work of a frame.
    const int stride = static_cast<int>(std::ceil(2 / std::min(pitch.x, pitch.y)));
    const ImVec2 brick =
        stride > 1 ? pitch * static_cast<float>(stride) : field_units(columns.brick, rows.brick) * place.zoom;
    const float joint = columns.brick == columns.pitch && pitch.x >= 4 ? std::round(pitch.x / 10 + 0.2F) : 0;
    const float rounding = std::min(brick.x, brick.y) >= 8 ? 2 * place.zoom : 0;
    const float frost = wall_is_frozen(field) ? 0.75F : 0;

    // Only state 1 is solid, so a rule file's other states stay faint, in their own colours.
    const std::vector<Rgb> states = shading_for(rule, themes().front().colours).palette;

    for (int y = 0; y < rows.count; y += stride) {
        const float depth = static_cast<float>(y) / static_cast<float>(std::max(rows.count - 1, 1));
        const ImU32 solid = blend(brick_colour(colours, depth), colour_of(Power::freeze), frost);
        for (int x = 0; x < columns.count; x += stride) {
            const State state = cells_->at({x, y});
            const bool just_died = afterglow_ > 0 && earlier_cells_->at({x, y}) == 1;
            const bool coloured = state > 1 && state < states.size();
            const float alpha =
                state == 0 && just_died ? 0.35F * afterglow_ : shared::brick_opacity(coloured ? 2 : state);
            if (alpha > 0) {
                const ImVec2 corner = origin + pitch * ImVec2{static_cast<float>(x), static_cast<float>(y)};
                list.AddRectFilled(ImFloor(corner), ImFloor(corner + brick) - ImVec2{joint, joint},
                                   palette::with_alpha(coloured ? packed_colour(states[state]) : solid, alpha),
                                   rounding);
            }
        }
    }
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
