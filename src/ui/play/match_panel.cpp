#include "ui/play/match_panel.hpp"

#include "support/text.hpp"
#include "support/user_folders.hpp"
#include "ui/play/scoreboard.hpp"

#include <fmt/format.h>

#include <bit>

namespace lifebreak {
namespace {

void draw_game_choice(Kit& ui, PlaySession& session) {
    constexpr auto names = std::to_array<std::string_view>({"Classic", "Living", "Duel", "Swarm"});
    constexpr auto tips = std::to_array<std::string_view>(
        {"One paddle, one ball, fixed bricks", "The bricks evolve while you play",
         "Two paddles with a living wall between", "Millions of balls eat a huge torus"});
    if (int game = session.match().watching() ? -1 : static_cast<int>(session.settings().game);
        ui.segments(names, game, tips)) {
        session.choose_game(static_cast<Game>(game));
    }
}

void draw_level_choice(Kit& ui, PlaySession& session) {
    const Level current = session.settings().level;
    ui.heading("Levels");
    ui.scrolling("Levels", 0, [&] {
        int number = 0;
        std::vector<Level> levels = built_in_levels();
        levels.insert(levels.end(), session.own_levels().begin(), session.own_levels().end());
        for (const Level& level : levels) {
            const auto best = session.best_for({.game = Game::living, .level = level});
            const bool won = best && best->ticks_to_win;
            if (ui.list_row(fmt::format("{}. {}", ++number, on_one_line(level.name)),
                            won ? "won in " + clock_text(*best->ticks_to_win) : "", level == current)) {
                session.choose_level(level);
            }
        }
    });
}

void draw_speed(Kit& ui, PlaySession& session) {
    constexpr auto percents = std::to_array({10, 25, 50, 75, 100, 125, 150, 200, 400, 800});
    auto step = static_cast<int>(std::ranges::find(percents, session.speed_percent()) - percents.begin());
    if (ui.slider("Game speed", step, 0, percents.size() - 1,
                  {.value_text = fmt::format("{}%", session.speed_percent()), .tip = "Records need 100% or more"})) {
        session.set_speed_percent(percents.at(step));
    }
}

void draw_standings(Kit& ui, const MatchFrame& frame) {
    for (const PlayerResult& player : frame.players) {
        const std::optional<int>& lives = player.standing.lives;
        ui.value_row(player.name,
                     "score " + with_commas(player.standing.score) + (lives ? fmt::format(", lives {}", *lives) : ""));
        // In a live match it is shown with the bot's log.
        if (player.fault && frame.recorded_ticks) {
            ui.text(*player.fault, Font::small, palette::danger);
        }
    }
}

void draw_saving(Kit& ui, PlaySession& session) {
    const bool has_level = session.settings().game == Game::living;
    const float width = Kit::share(has_level ? 2 : 1);
    if (ui.button("Save replay", {.icon = icons::save, .tip = "The match so far", .keys = "Ctrl+S", .width = width})) {
        session.save_replay();
    }
    if (has_level) {
        ImGui::SameLine();
        if (ui.button("Save level",
                      {.icon = icons::file, .tip = "As a pattern file that you can edit", .width = width})) {
            session.save_level();
        }
    }
}

void draw_colours(Kit& ui, FieldColours& colours) {
    ui.colour("Top bricks", colours.top_bricks);
    ui.colour("Middle bricks", colours.middle_bricks);
    ui.colour("Bottom bricks", colours.bottom_bricks);
    ui.colour("Ball", colours.ball);
    ui.colour("Paddle, team 1", colours.bottom_paddle);
    ui.colour("Top paddle, team 2", colours.top_paddle);
    ui.colour("Field", colours.field);
    ui.colour("Border", colours.border);
    if (ui.button("Default colours", {.icon = icons::reset, .width = full_width})) {
        colours = {};
    }
}

} // namespace

void MatchPanel::draw(Kit& ui, PlaySession& session, FieldColours& colours) {
    draw_game_choice(ui, session);
    const Game game = session.settings().game;
    if (session.match().watching()) {
        ui.note("This is a replay. Choose a game to play yourself.");
        session.recorder().draw(ui);
    }
    for (int seat = seat_count(game) - 1; seat >= 0 && !session.match().watching(); --seat) {
        if (session.seats().draw_picker(ui, game, seat)) {
            session.reseat();
        }
        session.seats().draw_log(ui, seat);
    }
    draw_speed(ui, session);
    ui.gap();
    ui.segments(std::to_array<std::string_view>({"Match", "Rule", "Colours"}), page_);
    if (page_ == 1) {
        draw_rule(ui, session);
    } else if (page_ == 2) {
        draw_colours(ui, colours);
    } else if (session.frame() != nullptr) {
        draw_standings(ui, *session.frame());
    }
    if (page_ != 0 || session.match().watching()) {
        return;
    }
    if (ui.button("Open", {.icon = icons::open, .tip = "A replay or a level", .keys = "Ctrl+O", .icon_only = true})) {
        ask_for_file();
    }
    ImGui::SameLine();
    draw_saving(ui, session);
    if (!draft_changed_) {
        draft_ = session.settings();
    }
    if (game == Game::classic) {
        draw_classic_settings(ui);
    } else if (game == Game::swarm) {
        draw_swarm_settings(ui);
    } else if (game == Game::living) {
        draw_level_choice(ui, session);
    }
    apply_draft(session);
}

void MatchPanel::ask_for_file() {
    dialog_.emplace(FileDialog::Purpose::open, user_folder(UserFolder::data).value_or("") / "replays" / "",
                    "Open a replay or a level");
}

std::optional<std::string> MatchPanel::draw_file_dialog(Kit& ui) {
    const auto file = !dialog_ || dialog_->draw(ui, {}) ? std::nullopt : std::exchange(dialog_, std::nullopt)->chosen();
    return file ? std::optional{file->string()} : std::nullopt;
}

void MatchPanel::draw_classic_settings(Kit& ui) {
    ui.heading("Settings");
    for (const ClassicSetting& setting : classic_settings) {
        draft_changed_ |=
            ui.slider(capitalised(setting.name), draft_.classic.*setting.value, setting.least, setting.most);
    }
    if (ui.button("Default settings",
                  {.icon = icons::reset, .width = full_width, .enabled = draft_.classic != ClassicSettings{}})) {
        draft_.classic = {};
        draft_changed_ = true;
    }
}

void MatchPanel::draw_swarm_settings(Kit& ui) {
    ui.heading("Settings");
    draft_changed_ |=
        ui.slider("Balls", draft_.balls, 1, max_balls, {.value_text = with_commas(draft_.balls), .logarithmic = true});
    auto side_power = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(draft_.size.width)) - 1);
    if (ui.slider("Torus", side_power, 7, 15, {.value_text = to_string(draft_.size)})) {
        draft_.size = {std::int64_t{1} << side_power, std::int64_t{1} << side_power};
        draft_changed_ = true;
    }
    auto minutes = static_cast<int>(draft_.tick_limit / ticks_per_second / 60);
    if (ui.slider("Minutes", minutes, 1, 30)) {
        draft_.tick_limit = std::uint64_t{60} * ticks_per_second * minutes;
        draft_changed_ = true;
    }
}

void MatchPanel::apply_draft(PlaySession& session) {
    if (draft_changed_ && !ImGui::IsAnyMouseDown()) {
        draft_changed_ = false;
        session.set_up(draft_);
    }
}

void MatchPanel::draw_rule(Kit& ui, PlaySession& session) {
    const MatchFrame* frame = session.frame();
    if (frame == nullptr) {
        return;
    }
    const bool editable = !session.match().watching() && !frame->ending;
    ui.note(editable ? "The wall obeys at once. A match with an edited rule sets no record."
                     : "The rule can be edited only while a match is played.");
    ImGui::BeginDisabled(!editable);
    gallery_.draw_button(ui, frame->rule);
    if (const auto rule = rule_editor_.draw(ui, frame->rule, {})) {
        session.set_rule(*rule);
    }
    ImGui::EndDisabled();
    gallery_.draw(ui, frame->rule, {.take_rule = [&](const Rule& rule) { session.set_rule(rule); }});
}

void draw_transport(Kit& ui, PlaySession& session, Box area) {
    const MatchFrame* frame = session.frame();
    const bool over = frame != nullptr && frame->ending;
    const bool narrow = area.GetWidth() < ui.px(420);
    ImGui::SetCursorScreenPos(area.Min);
    const bool running = session.match().running();
    const bool begun = frame != nullptr && frame->ticks > 0 && !over;
    if (ui.button(running ? "Pause"
                  : begun ? "Resume"
                          : "Start",
                  {.icon = running ? icons::pause : icons::run,
                   .keys = "Space",
                   .width = narrow ? 0 : ui.px(96),
                   .emphasis = Emphasis::primary,
                   .enabled = !over,
                   .icon_only = narrow})) {
        session.proceed();
    }
    ImGui::SameLine();
    if (ui.button("One tick", {.icon = icons::step, .keys = "N", .enabled = !over, .icon_only = true})) {
        session.tick_once();
    }
    ImGui::SameLine();
    if (ui.button("Restart", {.icon = icons::reset, .keys = "R", .icon_only = narrow})) {
        session.restart();
    }
    area.Min.x = std::min(last_item().Max.x + ui.px(14), area.Max.x);
    if (frame == nullptr) {
        return;
    }
    const std::string end = frame->recorded_ticks ? " / " + clock_text(*frame->recorded_ticks) : "";
    ui.write(cut_left(area, ui.px(end.empty() ? 48 : 92)), clock_text(frame->ticks) + end, Font::strong);
    if (!frame->recorded_ticks) {
        ui.write(area, fmt::format("tick {}, seed {}", with_commas(frame->ticks), frame->settings->seed), Font::small,
                 palette::muted);
        return;
    }
    const auto length = static_cast<double>(std::max<std::uint64_t>(*frame->recorded_ticks, 1));
    ImGui::SetCursorScreenPos(area.Min);
    ui.hot_spot("Seek", area.GetSize());
    auto share = static_cast<float>(static_cast<double>(frame->ticks) / length);
    if (ImGui::IsItemActive()) {
        share = ImSaturate((ImGui::GetMousePos().x - area.Min.x) / area.GetWidth());
        session.seek(static_cast<std::uint64_t>(share * length));
    }
    draw_bar(ui, area, share, palette::accent);
    ImGui::GetWindowDrawList()->AddCircleFilled({ImLerp(area.Min.x, area.Max.x, share), area.GetCenter().y}, ui.px(7),
                                                palette::text, 16);
}

} // namespace lifebreak
