#include "ui/play/banner.hpp"

#include "support/text.hpp"
#include "ui/play/scoreboard.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

struct Banner {
    std::string headline;
    ImU32 colour = palette::text;
    std::string detail;
    std::string_view action;
};

std::string winner_of(const MatchFrame& frame) {
    const int winner = *frame.ending->winner;
    if (!frame.field) {
        return fmt::format("Team {} wins", winner + 1);
    }
    return winner == 0 ? "Bottom wins" : "Top wins";
}

Banner ending_banner(const PlaySession& session, const FieldColours& colours) {
    const MatchFrame& frame = *session.frame();
    const Ending& ending = *frame.ending;
    const std::string_view again = session.match().watching() ? "Watch again" : "Play again";
    const auto score = [&](int side) { return with_commas(frame.players[side].standing.score); };
    if (ending.reason == "stopped") {
        return {"The end", palette::text, "The recording stops here", again};
    }
    if (frame.players.size() == 2) {
        const int first = ending.winner.value_or(0);
        const auto lives = [&](int side) { return frame.players[side].standing.lives.value_or(0); };
        const std::string detail =
            lives(0) != lives(1)
                ? fmt::format("On lives, {} to {}, in {}", lives(first), lives(1 - first), clock_text(frame.ticks))
                : fmt::format("{} points to {} in {}", score(first), score(1 - first), clock_text(frame.ticks));
        return ending.winner ? Banner{winner_of(frame), seat_colour(colours, *ending.winner), detail, again}
                             : Banner{"A draw", palette::text, detail, again};
    }
    const std::string detail = fmt::format("Score {} in {}", score(0), clock_text(frame.ticks));
    if (!ending.winner) {
        return {ending.reason == "lives" ? "Game over" : "Time is up", palette::danger, detail, again};
    }
    return {ending.reason == "cleared" ? "Cleared!" : "Goal reached!", palette::accent, detail,
            session.next_level() != nullptr ? "Next level" : again};
}

Banner ready_banner(PlaySession& session) {
    const MatchSettings& settings = *session.frame()->settings;
    if (session.match().watching()) {
        return {.detail = "A replay of " + title_of(settings), .action = "Watch"};
    }
    return {.detail = session.seats().instructions(settings.game),
            .action = has_paddles(settings.game) ? "Play" : "Watch"};
}

void draw_card(Kit& ui, PlaySession& session, const Banner& banner, const Box& field) {
    const bool ended = session.frame()->ending.has_value();
    const bool offers_replay = ended && !session.match().watching();
    const float headline_height = ended ? ui.font_size(Font::huge) + ui.px(12) : 0;
    const float text_width = std::max(ui.measure(banner.headline, Font::huge).x, ui.measure(banner.detail).x);
    const ImVec2 size{std::max(ui.px(offers_replay ? 330 : 230), text_width + ui.px(48)),
                      headline_height + ui.px(session.new_record() ? 116 : 92)};
    // Before a match it lies between the ball and the paddle, and hides neither them nor the wall.
    ui.region("Banner", placed_in(field, size, {0.5F, ended ? 0.5F : 0.855F}), Surface::card, [&] {
        Box card = inset(ImGui::GetCurrentWindowRead()->Rect(), ui.px(14));
        ui.write(cut_top(card, headline_height), banner.headline, Font::huge, banner.colour, {0.5F, 0.5F});
        ui.write(cut_top(card, ui.px(22)), banner.detail, Font::body, palette::muted, {0.5F, 0.5F});
        if (session.new_record()) {
            ui.fact("record", "new");
            ui.write(cut_top(card, ui.px(24)), "A new record", Font::strong, palette::amber, {0.5F, 0.5F});
        }
        ImGui::SetCursorScreenPos(placed_in(card, ui.px(offers_replay ? 296 : 170, 32), {0.5F, 1}).Min);
        if (offers_replay) {
            if (ui.button("Watch replay", {.width = ui.px(120)})) {
                session.watch_again();
            }
            ImGui::SameLine();
        }
        if (ui.button(fmt::format("{} (Space)", banner.action), {.width = ui.px(170), .emphasis = Emphasis::primary})) {
            session.proceed();
        }
    });
}

} // namespace

std::string_view state_of(const PlaySession& session) {
    const MatchFrame* frame = session.frame();
    if (session.match().setting_up()) {
        return "loading";
    }
    if (frame->ending) {
        const bool alone = frame->players.size() == 1 && frame->ending->reason != "stopped";
        return !alone ? "over" : frame->ending->winner ? "won" : "lost";
    }
    return session.match().running() ? "running" : frame->ticks == 0 ? "ready" : "paused";
}

void draw_banner(Kit& ui, PlaySession& session, const FieldColours& colours, const Box& field) {
    if (state_of(session) == "running") {
        return;
    }
    // A paused match is there to be looked at, perhaps a tick at a time, so little may cover it.
    if (state_of(session) == "paused" || session.match().setting_up()) {
        ui.floating("Paused", field, {0.5F, 0.78F}, [&] {
            ui.write(Kit::reserve(ui.px(100, 22)), session.match().setting_up() ? "Setting up…" : "Paused",
                     Font::strong, palette::text, {0.5F, 0.5F});
        });
        return;
    }
    draw_card(ui, session, session.frame()->ending ? ending_banner(session, colours) : ready_banner(session), field);
}

} // namespace lifebreak
