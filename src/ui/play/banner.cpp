#include "ui/play/banner.hpp"

#include "support/text.hpp"
#include "ui/play/scoreboard.hpp"

#include <fmt/core.h>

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
        const std::string detail = fmt::format("{} points to {} in {}", score(0), score(1), clock_text(frame.ticks));
        return ending.winner ? Banner{winner_of(frame), seat_colour(colours, *ending.winner), detail, again}
                             : Banner{"A draw", palette::text, detail, again};
    }
    const std::string detail = fmt::format("Score {} in {}", score(0), clock_text(frame.ticks));
    if (!ending.winner) {
        return {ending.reason == "lives" ? "Game over" : "Time is up", palette::danger, detail, again};
    }
    return {ending.reason == "cleared" ? "Cleared!" : "You win!", palette::accent, detail,
            session.next_level() != nullptr ? "Next level" : again};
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
    const MatchFrame& frame = *session.frame();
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
    const Banner banner =
        frame.ending ? ending_banner(session, colours)
        : session.match().watching()
            ? Banner{"Replay", palette::text, title_of(*frame.settings), "Watch"}
            : Banner{"Ready", palette::text, session.seats().instructions(frame.settings->game), "Play"};
    const float headline_height = ui.font_size(Font::huge) + ui.px(6);
    const ImVec2 size{std::max(ui.px(290), ui.measure(banner.headline, Font::huge).x + ui.px(48)),
                      headline_height + ui.px(session.new_record() ? 128 : 104)};
    // Clear of the ball that waits to be served.
    const float ready_depth = frame.settings->game == Game::living ? 0.46F : 0.8F;
    ui.region("Banner", placed_in(field, size, {0.5F, frame.ending ? 0.5F : ready_depth}), Surface::card, [&] {
        Box card = inset(ImGui::GetCurrentWindowRead()->Rect(), ui.px(14));
        ui.write(cut_top(card, headline_height), banner.headline, Font::huge, banner.colour, {0.5F, 0.5F});
        ui.write(cut_top(card, ui.px(26)), banner.detail, Font::body, palette::muted, {0.5F, 0.5F});
        if (session.new_record()) {
            ui.fact("record", "new");
            ui.write(cut_top(card, ui.px(24)), "A new record", Font::strong, palette::amber, {0.5F, 0.5F});
        }
        const Box button = placed_in(card, ui.px(170, 32), {0.5F, 1});
        ImGui::SetCursorScreenPos(button.Min);
        if (ui.button(fmt::format("{} (Space)", banner.action),
                      {.width = button.GetWidth(), .emphasis = Emphasis::primary})) {
            session.proceed();
        }
    });
}

} // namespace lifebreak
