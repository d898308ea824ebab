#include "ui/arena/tournament_session.hpp"

#include "engines/engine_choice.hpp"
#include "support/user_folders.hpp"
#include "world/census.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

std::filesystem::path folder_for(const Tournament& tournament) {
    const std::optional<std::filesystem::path> data = user_folder(UserFolder::data);
    if (!data) {
        throw RunError("there is no folder to keep the games in; set HOME or XDG_DATA_HOME");
    }
    std::string identity = std::to_string(tournament.settings.seed);
    for (const Bot& bot : tournament.bots) {
        identity += bot.name + '\n' +
                    std::to_string(std::hash<std::string>{}(bot.sources.empty() ? bot.text : bot.sources[0].text));
    }
    return *data / "tournaments" /
           fmt::format("{}-{}", to_string(tournament.settings.game), hash_text(std::hash<std::string>{}(identity)));
}

} // namespace

void TournamentSession::choose_game(Game game) {
    std::erase_if(entries_, [builtins = builtin_bots(game_)](const std::string& entry) {
        return std::ranges::count(builtins, entry) > 0;
    });
    game_ = game;
    for (const std::string& spec : builtin_bots(game)) {
        if (load_bot(game, spec).kind == Bot::Kind::script) {
            entries_.push_back(spec);
        }
    }
}

void TournamentSession::enter(const std::string& spec) {
    if (!load_bots(game_, {spec}).bots.empty() && std::ranges::count(entries_, spec) == 0) {
        entries_.insert(entries_.begin(), spec);
    }
}

void TournamentSession::start() {
    MatchSettings settings = default_settings(game_);
    settings.seed = shell_.options().world.seed;
    const Tournament tournament = plan_tournament(settings, load_bots(game_, entries_).bots);
    const std::filesystem::path folder = folder_for(tournament);
    run_.emplace(tournament, TournamentRun::Options{.backend = backend_for({.kind = EngineKind::cpu, .threads = 1}),
                                                    .results = folder});
    show(folder, {game_, tournament.system, tournament.names()});
}

void TournamentSession::stop() {
    if (run_) {
        run_->stop();
    }
}

void TournamentSession::update(Kit& ui) {
    if (!run_) {
        return;
    }
    constexpr double refresh_seconds = 0.25;
    ui.redraw_in(refresh_seconds);
    bool ended = true;
    shell_.attempt([&] { ended = run_->wait_for({}); });
    // Rating hundreds of bots takes a while, and must not crowd out the frames.
    if (ended || since_ranking_.seconds() > refresh_seconds + 20 * seconds_to_rank_) {
        since_ranking_ = {};
        results_.games = run_->games();
        rank();
        seconds_to_rank_ = since_ranking_.seconds();
    }
    if (ended) {
        run_.reset();
    }
}

void TournamentSession::open_results(const std::filesystem::path& folder) {
    TournamentResults results = load_results(folder);
    run_.reset();
    show(folder, std::move(results));
}

void TournamentSession::show(std::filesystem::path folder, TournamentResults results) {
    folder_ = std::move(folder);
    results_ = std::move(results);
    chosen_bot_.reset();
    rank();
    shell_.wake();
}

void TournamentSession::rank() {
    standings_ = standings_of(results_.names, results_.games);
    if (chosen_bot_) {
        choose_bot(*chosen_bot_);
    }
}

void TournamentSession::choose_bot(int bot) {
    chosen_bot_ = bot;
    games_of_chosen_bot_.clear();
    for (const auto& [number, game] : results_.games) {
        if (std::ranges::count(game.bots, bot) > 0) {
            games_of_chosen_bot_.push_back(number);
        }
    }
}

} // namespace lifebreak
