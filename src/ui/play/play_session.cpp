#include "ui/play/play_session.hpp"

#include "engines/machinery.hpp"
#include "support/saved_file.hpp"
#include "support/user_folders.hpp"

#include <lifebreak/error.hpp>

#include <fmt/core.h>

namespace lifebreak {
namespace {

/// Named after a hash of what it holds, so that saving never replaces a different file. Returns where it went.
std::string save_in(const std::optional<std::filesystem::path>& data_folder, std::string_view kind,
                    std::string_view stem, std::string_view extension, const std::string& text) {
    if (!data_folder) {
        throw RunError("there is no folder to save in; set HOME or XDG_DATA_HOME");
    }
    std::error_code ignored; // Saving reports it.
    std::filesystem::create_directories(*data_folder / kind, ignored);
    const auto path =
        *data_folder / kind / fmt::format("{}-{}.{}", stem, hash_text(std::hash<std::string>{}(text)), extension);
    save_file(path, text);
    return "Saved " + path.string();
}

} // namespace

PlaySession::PlaySession(Shell& shell, std::function<void(const Match&)> on_frame)
    : shell_{shell}, data_folder_{user_folder(UserFolder::data)}, host_{machinery_for(
                                                                            shell.engines(shell.options().engine.kind)),
                                                                        std::move(on_frame)} {
    if (data_folder_) {
        shell_.attempt([&] { best_scores_.emplace(*data_folder_ / "scores.json"); });
    }
    settings_.seed = shell.options().world.seed;
    host_.rehearse();
}

std::optional<BestScore> PlaySession::best_for(const MatchSettings& settings) const {
    return best_scores_ ? best_scores_->best_for(settings) : std::nullopt;
}

const Level* PlaySession::next_level() const {
    const std::vector<Level>& levels = built_in_levels();
    const auto current = std::ranges::find(levels, settings_.level);
    return !watching_ && levels.end() - current > 1 ? &*std::next(current) : nullptr;
}

void PlaySession::update(Kit& ui) {
    if (const auto bot = watching_ ? std::nullopt : seats_.reload_saved_bot(ui, settings_.game)) {
        set_up(settings_);
        // A person's hand is still on the editor.
        running_ = !seats_.held_by_person(0);
        shell_.notify("Reloaded " + *bot);
    }
    // The time before the first frame of play was spent paused.
    if (running_ && was_running_) {
        constexpr float longest_frame = 0.25F;
        host_.pass_time(speed_percent_ / 100.0 * std::min(ImGui::GetIO().DeltaTime, longest_frame));
        counts_ = counts_ && speed_percent_ >= 100;
    }
    // Usually long enough for this frame to show this frame's input.
    const bool idle = host_.wait_until_idle(std::chrono::milliseconds{6});
    if (!idle || running_) {
        ui.animate();
    }
    setting_up_ = setting_up_ && !idle;
    was_running_ = running_ && !setting_up_;
    happenings_ = host_.take_happenings();
    for (const std::string& error : host_.take_errors()) {
        pause();
        shell_.notify(error, NoticeKind::failure);
    }
    frame_ = host_.frame();
    if (!setting_up() && frame_->ending && running_) {
        pause();
        record_score();
    }
}

void PlaySession::record_score() {
    if (std::exchange(counts_, false) && best_scores_) {
        new_record_ = best_scores_->record(*frame_);
    }
}

void PlaySession::set_up(const MatchSettings& settings) {
    if (!shell_.attempt([&] { check_settings(settings); })) {
        return;
    }
    pause();
    earlier_settings_[settings.game] = settings_ = settings;
    watching_ = new_record_ = false;
    counts_ = seats_.held_by_person(0);
    host_.play(settings_, seats_.players_for(settings_));
    setting_up_ = true;
    shell_.wake();
}

void PlaySession::choose_game(Game game) {
    MatchSettings settings = earlier_settings_.try_emplace(game, default_settings(game)).first->second;
    settings.seed = settings_.seed;
    set_up(settings);
}

void PlaySession::choose_level(Level level) {
    MatchSettings settings = default_settings(Game::living);
    settings.seed = settings_.seed;
    settings.level = std::move(level);
    set_up(settings);
}

void PlaySession::watch(Replay replay) {
    pause();
    settings_ = replay.settings;
    watching_ = true;
    counts_ = new_record_ = false;
    seats_.dismiss_bots();
    host_.watch(std::move(replay));
    setting_up_ = true;
    shell_.wake();
}

void PlaySession::restart() {
    if (watching_) {
        pause();
        seek(0);
        return;
    }
    MatchSettings settings = settings_;
    ++settings.seed;
    set_up(settings);
}

void PlaySession::proceed() {
    if (running_) {
        pause();
    } else if (setting_up() || !frame_->ending) {
        running_ = true;
    } else if (frame_->ending->winner && next_level() != nullptr) {
        choose_level(*next_level());
    } else {
        restart();
    }
    shell_.wake();
}

void PlaySession::pause() {
    running_ = was_running_ = false;
    host_.pause();
}

void PlaySession::tick_once() {
    pause();
    counts_ = false;
    host_.tick_once();
    shell_.wake();
}

void PlaySession::seek(std::uint64_t tick) {
    host_.seek(tick);
    shell_.wake();
}

void PlaySession::set_rule(const Rule& rule) {
    host_.set_rule(rule);
    shell_.wake();
}

void PlaySession::save_replay() {
    host_.visit([this](const Match& match, const Players& players) {
        shell_.post([this, replay = replay_of(match, players)] {
            shell_.notify(
                save_in(data_folder_, "replays", to_string(replay.settings.game), "replay", replay_text(replay)));
        });
    });
}

void PlaySession::save_level() {
    shell_.attempt(
        [&] { shell_.notify(save_in(data_folder_, "levels", "level", "rle", level_text(settings_.level))); });
}

} // namespace lifebreak
