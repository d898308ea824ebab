#include "ui/play/play_activity.hpp"

#include "game/match_request.hpp"
#include "rules/notation.hpp"
#include "ui/play/banner.hpp"
#include "ui/play/field_view.hpp"
#include "ui/play/match_panel.hpp"
#include "ui/play/scoreboard.hpp"
#include "ui/play/swarm_view.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

class PlayActivity final : public Activity {
public:
    explicit PlayActivity(Shell& shell) : shell_{shell} {
        const WindowOptions& options = shell.options();
        if (options.replay) {
            watch(load_replay(*options.replay), !options.paused);
        } else if (options.play && parse_game(*options.play) != Game::territory) {
            const Game game = parse_game(*options.play);
            WorldRequest world = options.world;
            if (world.file && has_paddles(game) && names_a_bot(*world.file)) {
                session().seats().seat_bot(game, *std::exchange(world.file, std::nullopt));
            }
            const RequestedMatch match = requested_match(game, {}, world);
            for (const std::string& warning : match.warnings) {
                shell.notify(warning, NoticeKind::warning);
            }
            session().set_up(match.settings);
        }
    }

    [[nodiscard]] Tab tab() const override {
        return {"Play", icons::gamepad, "Arkanoid against the living cells", "Play a game"};
    }
    [[nodiscard]] bool wanted_at_start() const override { return session_.has_value(); }
    [[nodiscard]] std::string_view cells_offer() const override { return "Play this"; }

    void enter() override {
        in_front_ = true;
        if (!session_) {
            session().choose_game(Game::living);
        }
    }

    void leave() override {
        in_front_ = false;
        session_->pause();
    }

    void take_cells(const Grid& cells, const Rule& rule) override {
        Level level = level_from("Your pattern", rule, cells);
        level.hint = "Made from the explorer's selection. Save level keeps it.";
        session().choose_level(std::move(level));
    }

    bool open_file(const std::string& path) override {
        if (path.ends_with(".replay")) {
            return watch(load_replay(path), true);
        }
        if (names_a_bot(path)) {
            const Game game =
                session_ && has_paddles(session_->settings().game) ? session_->settings().game : Game::duel;
            session().seats().seat_bot(game, path);
            session_->choose_game(game);
            return true;
        }
        const bool wants_level = in_front_ && session_->settings().game == Game::living;
        if (wants_level) {
            session_->choose_level(load_level(path));
        }
        return wants_level;
    }

    [[nodiscard]] std::vector<Shortcut> shortcuts() const override {
        return {{"Match", "Space", "Start, pause, play again"},
                {"Match", "Esc", "Pause"},
                {"Match", "R", "Restart"},
                {"Match", "N", "One tick"},
                {"Match", "Ctrl+S", "Save a replay"},
                {"Match", "Ctrl+O", "Open a replay or a level"},
                {"Paddles", "Mouse", "The paddle follows it"},
                {"Paddles", "Left, Right", "The bottom paddle"},
                {"Paddles", letter_keys(), "The same; in a duel, the top one"}};
    }

    void update(Kit& ui) override {
        PlaySession& session = *session_;
        const bool pointing = view_area_.Contains(ImGui::GetMousePos()) && !ImGui::IsAnyItemActive();
        const std::optional<float> pointer_x =
            pointing ? std::optional{(ImGui::GetMousePos().x - field_place_.corner.x) / field_place_.zoom}
                     : std::nullopt;
        const bool start_button = session.seats().steer(ui, session.settings().game, pointer_x);
        // A key that was meant to pause must not dismiss the result.
        since_running_ = session.match().running() ? Stopwatch{} : since_running_;
        const bool just_ended = session.match().over() && since_running_.seconds() < 0.5;
        const bool was_covered = std::exchange(covered_, ImGui::GetTopMostPopupModal() != nullptr);
        if (ui.pressed("Esc") || (covered_ && !was_covered)) {
            session.pause();
        } else if (!just_ended && (start_button || (ui.pressed("Space") && !ui.input().repeated))) {
            session.proceed();
        } else if (ui.pressed("Ctrl+O")) {
            panel_.ask_for_file();
        } else if (ui.pressed("R")) {
            session.restart();
        } else if (ui.pressed("N")) {
            session.tick_once();
        } else if (ui.pressed("Ctrl+S") && !session.match().watching()) {
            session.save_replay();
        }
        session.update(ui);
        report(ui);
    }

    void draw_top_bar(Kit& ui, Box area) override { draw_transport(ui, *session_, area); }
    void draw_panel(Kit& ui) override { panel_.draw(ui, *session_, colours_); }

    void draw_view(Kit& ui, Box area) override {
        view_area_ = area;
        const MatchFrame* frame = session_->frame();
        if (frame == nullptr) {
            ui.region("Field", area, Surface::canvas, [&] {
                if (const std::string& failure = session_->match().failure(); failure.empty()) {
                    ui.write(area, "Setting up…", Font::title, palette::muted, {0.5F, 0.5F});
                } else {
                    ui.write(inset(area, ui.px(14)), failure, Font::body, palette::danger, {0.5F, 0.5F});
                }
            });
        } else if (frame->field) {
            draw_paddle_game(ui, *frame, area);
        } else {
            swarm_view_->draw(ui, *session_, colours_, area);
        }
        if (const auto file = panel_.draw_file_dialog(ui)) {
            shell_.post([this, file = *file] { shell_.open_file(file); });
        }
    }

private:
    /// Returns whether it is one of this tab's games.
    bool watch(Replay replay, bool start) {
        if (replay.settings.game == Game::territory) {
            return false;
        }
        session().watch(std::move(replay));
        if (start) {
            session_->resume();
        }
        return true;
    }

    /// Made when first needed, so that a window which only explores compiles nothing for the games.
    PlaySession& session() {
        if (!session_) {
            swarm_view_.emplace(shell_.device());
            session_.emplace(shell_, [this](const Match& match) { swarm_view_->publish(match); });
        }
        return *session_;
    }

    void draw_paddle_game(Kit& ui, const MatchFrame& frame, const Box& area) {
        const Box room = inset(area, ui.px(14));
        field_place_ = FieldView::place_in(room);
        const Box field = field_place_.box();
        ui.region("Field", area, Surface::canvas, [&] {
            field_view_.draw(ui, *session_, colours_, field_place_);
            const float gap = ui.px(22);
            const float width = std::min(field.Min.x - gap - room.Min.x, ui.px(230));
            if (width >= ui.px(90)) {
                draw_briefing(ui, *session_, {field.Min.x - gap - width, field.Min.y, field.Min.x - gap, field.Max.y});
                draw_scoreboard(ui, frame, colours_,
                                {field.Max.x + gap, field.Min.y, field.Max.x + gap + width, field.Max.y});
            }
            ImGui::SetCursorScreenPos(field.Min);
            // A click does nothing once the match is over: a last desperate click must not dismiss the result.
            if (ui.hot_spot("Field", field.GetSize()) && !frame.ending) {
                session_->proceed();
            }
        });
        draw_banner(ui, *session_, colours_, field);
    }

    void report(Kit& ui) const {
        ui.fact("match", std::string{state_of(*session_)});
        const MatchFrame* frame = session_->frame();
        if (frame == nullptr) {
            return;
        }
        ui.fact("playing", title_of(*frame->settings));
        ui.fact("ticks", std::to_string(frame->ticks));
        ui.fact("wall rule", to_string(frame->rule));
        for (std::size_t side = 0; side < frame->players.size(); ++side) {
            ui.fact(fmt::format("score {}", side), std::to_string(frame->players[side].standing.score));
            if (frame->field) {
                ui.fact(fmt::format("paddle {}", side), std::to_string(frame->field->seats[side].centre / unit));
            }
        }
    }

    Shell& shell_;
    bool in_front_ = false;
    FieldColours& colours_ = shell_.settings().field_colours;
    MatchPanel panel_{shell_};
    FieldView field_view_;
    /// Whether a dialog covers the field.
    bool covered_ = false;
    Stopwatch since_running_;
    Box view_area_;
    FieldPlace field_place_;
    std::optional<SwarmView> swarm_view_;
    /// Declared after the swarm's view and so destroyed before it, because its thread uses that view.
    std::optional<PlaySession> session_;
};

} // namespace

std::unique_ptr<Activity> make_play_activity(Shell& shell) {
    return std::make_unique<PlayActivity>(shell);
}

} // namespace lifebreak
