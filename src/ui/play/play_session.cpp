#include "ui/play/play_session.hpp"

#include "engines/engine_choice.hpp"
#include "platform/local_time.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"
#include "support/user_folders.hpp"
#include "ui/play/scoreboard.hpp"

#include <lifebreak/error.hpp>

#include <fmt/chrono.h>

#include <set>

namespace lifebreak {
namespace {

/// Named with a hash of what it holds, so that saving never replaces a different file. Returns where it went.
std::string save_in(const std::optional<std::filesystem::path>& data_folder, std::string_view kind,
                    std::string_view title, std::string_view extension, const std::string& text) {
    if (!data_folder) {
        throw RunError("there is no folder to save in; set HOME or XDG_DATA_HOME");
    }
    std::error_code ignored; // Saving reports it.
    std::filesystem::create_directories(*data_folder / kind, ignored);
    std::string stem = lower_case(title.substr(0, 40));
    std::ranges::replace_if(
        stem, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
    const auto path = *data_folder / kind /
                      fmt::format("{:%Y-%m-%d-%H%M}-{}-{:08x}.{}", platform::local_time(), stem,
                                  static_cast<std::uint32_t>(std::hash<std::string>{}(text)), extension);
    save_file(path, text);
    return "Saved " + path.string();
}

} // namespace

PlaySession::PlaySession(Shell& shell, std::function<void(const Match&)> on_frame)
    : shell_{shell}, data_folder_{user_folder(UserFolder::data)}, match_{shell,
                                                                         backend_for(shell.options().engine,
                                                                                     shell.device()),
                                                                         std::move(on_frame)} {
    if (data_folder_) {
        shell_.attempt([&] { best_scores_.emplace(*data_folder_ / "scores.json"); });
        std::error_code absent;
        for (const auto& file : std::set<std::filesystem::path>{
                 std::filesystem::directory_iterator{*data_folder_ / "levels", absent}, {}}) {
            if (file.extension() == ".rle") {
                shell_.attempt([&] { list_level(load_level(file.string())); });
            }
        }
    }
    settings_.seed = shell.options().world.seed;
    match_.host().rehearse();
}

std::optional<BestScore> PlaySession::best_for(const MatchSettings& settings) const {
    return best_scores_ ? best_scores_->best_for(settings) : std::nullopt;
}

const Level* PlaySession::next_level() const {
    const std::vector<Level>& levels = built_in_levels();
    const auto current = std::ranges::find(levels, settings_.level);
    return !match_.watching() && levels.end() - current > 1 ? &*std::next(current) : nullptr;
}

void PlaySession::update(Kit& ui) {
    if (const auto bot = match_.watching() ? std::nullopt : seats_.reload_saved_bot(ui, settings_.game)) {
        set_up(settings_);
        // A match with a person in it waits, since that person's hands are still in the text editor.
        if (!seats_.held_by_person(0)) {
            resume();
        }
        shell_.notify("Reloaded " + *bot);
    }
    eligible_for_record_ = eligible_for_record_ && (!match_.running() || speed_percent_ >= 100);
    match_.update(ui, speed_percent_ / 100.0);
    events_ = match_.host().take_events();
    if (match_.over() && match_.running()) {
        pause();
        record_score();
    }
}

void PlaySession::record_score() {
    if (std::exchange(eligible_for_record_, false) && best_scores_) {
        // A first defeat is the best so far, but nothing to celebrate.
        const bool notable = frame()->ending->winner || best_for(settings_);
        new_record_ = best_scores_->record(*frame()) && notable;
    }
}

void PlaySession::list_level(const Level& level) {
    if (std::ranges::count(built_in_levels(), level) + std::ranges::count(own_levels_, level) == 0) {
        own_levels_.push_back(level);
    }
}

void PlaySession::set_up(const MatchSettings& settings) {
    if (!shell_.attempt([&] { check_settings(settings); })) {
        return;
    }
    earlier_settings_[settings.game] = settings_ = settings;
    if (settings.game == Game::living) {
        list_level(settings_.level);
    }
    new_record_ = false;
    eligible_for_record_ = seats_.held_by_person(0);
    match_.play(settings_, seats_.players_for(settings_));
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
    settings_ = replay.settings;
    eligible_for_record_ = new_record_ = false;
    seats_.dismiss_bots();
    match_.watch(std::move(replay));
}

void PlaySession::watch_again() {
    match_.host().visit([this](const Match& match, const Players& players) {
        shell_.post([this, replay = replay_of(match, players)] {
            watch(replay);
            resume();
        });
    });
}

void PlaySession::reseat() {
    if (match_.setting_up() || match_.over() || frame()->ticks == 0) {
        set_up(settings_);
        return;
    }
    eligible_for_record_ = false;
    match_.host().reseat(seats_.players_for(settings_));
    shell_.wake();
}

void PlaySession::restart() {
    if (match_.watching()) {
        match_.rewind();
        return;
    }
    MatchSettings settings = settings_;
    ++settings.seed;
    set_up(settings);
}

void PlaySession::proceed() {
    if (match_.running()) {
        pause();
    } else if (!match_.over()) {
        resume();
    } else if (frame()->ending->winner && next_level() != nullptr) {
        choose_level(*next_level());
    } else {
        restart();
    }
}

void PlaySession::tick_once() {
    eligible_for_record_ = false;
    match_.tick_once();
}

void PlaySession::set_rule(const Rule& rule) {
    match_.host().set_rule(rule);
    shell_.wake();
}

void PlaySession::save_replay() {
    match_.host().visit([this](const Match& match, const Players& players) {
        shell_.post([this, replay = replay_of(match, players)] {
            shell_.notify(save_in(data_folder_, "replays", title_of(replay.settings), "replay", replay_text(replay)));
        });
    });
}

void PlaySession::save_level() {
    shell_.attempt([&] {
        shell_.notify(save_in(data_folder_, "levels", settings_.level.name, "rle", level_text(settings_.level)));
    });
}

} // namespace lifebreak
