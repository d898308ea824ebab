#include "arena/tournament_run.hpp"
#include "cli/bot_options.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

struct TournamentOptions : BotGameOptions {
    std::vector<std::string> bots;
    std::optional<PairingSystem> system;
    std::optional<int> rounds;
    int jobs = 0;
    std::optional<std::string> results;
};

Json tournament_json(const TournamentRun& run, const std::vector<BotStanding>& standings, double seconds) {
    Json list = Json::array();
    for (const BotStanding& bot : standings) {
        list.push_back({{"name", bot.name},
                        {"rating", bot.rating.value},
                        {"error", bot.rating.error},
                        {"wins", bot.wins},
                        {"draws", bot.draws},
                        {"losses", bot.losses},
                        {"mean_score", bot.mean_score},
                        {"faults", bot.faults},
                        {"fault", bot.first_fault ? Json(*bot.first_fault) : Json()}});
    }
    const Tournament& tournament = run.tournament();
    return {{"game", to_string(tournament.settings.game)},
            {"seed", tournament.settings.seed},
            {"system", to_string(tournament.system)},
            {"rounds", tournament.rounds},
            {"games", run.progress().games},
            {"resumed_games", run.progress().games_taken_over},
            {"moves", run.progress().moves},
            {"jobs", run.jobs()},
            {"seconds", seconds},
            {"standings", std::move(list)}};
}

/// With what it takes to play that game again.
std::string fault_text(const BotStanding& bot, const GameRecords& games, const std::optional<std::string>& results) {
    const MatchResult& game = games.at(bot.first_fault_game).result;
    std::string text = fmt::format("\nFault: {}\n  in game {}, with --seed {}",
                                   on_one_line(bot.first_fault.value_or("")), bot.first_fault_game, game.seed);
    if (game.players.size() == 2) {
        text += on_one_line(fmt::format(": {} against {}", game.players[0].name, game.players[1].name));
    }
    return results ? fmt::format("{}; {}", text, replay_file(*results, bot.first_fault_game).string()) : text;
}

std::string tournament_text(const TournamentRun& run, const std::optional<std::string>& results,
                            const std::vector<BotStanding>& standings, double seconds) {
    // The name comes last, since no terminal agrees with another on how wide text is.
    Table table{{"rank", "rating", "wins", "draws", "losses", "score", "faults", "bot"}};
    const GameRecords games = run.games();
    std::string faults;
    for (const BotStanding& bot : standings) {
        table.push_back({std::to_string(table.size()),
                         fmt::format("{:4.0f} +-{:.0f}", bot.rating.value, bot.rating.error), std::to_string(bot.wins),
                         std::to_string(bot.draws), std::to_string(bot.losses), fmt::format("{:.0f}", bot.mean_score),
                         std::to_string(bot.faults), bot.name});
        faults += bot.first_fault ? fault_text(bot, games, results) : "";
    }
    const TournamentRun::Progress progress = run.progress();
    const std::string resumed = progress.games_taken_over > 0
                                    ? fmt::format(", {} of them resumed", with_commas(progress.games_taken_over))
                                    : "";
    return fmt::format("{}\n{}\n{} games ({}){}, in {:.1f} s: {} moves a second with --jobs {}", aligned(table), faults,
                       with_commas(progress.games), to_string(run.tournament().system), resumed, seconds,
                       with_commas(static_cast<std::uint64_t>(static_cast<double>(progress.moves) / seconds)),
                       run.jobs());
}

void wait_with_progress(TournamentRun& run) {
    const std::uint64_t total = run.tournament().game_count();
    for (ProgressBar bar; !run.wait_for(std::chrono::milliseconds{50});) {
        if (interruption_requested()) {
            run.stop();
        }
        // Games that were taken over took no time, so they would spoil the estimate of what is left.
        const TournamentRun::Progress progress = run.progress();
        bar.show(static_cast<double>(progress.games - progress.games_taken_over) /
                     static_cast<double>(std::max<std::uint64_t>(total - progress.games_taken_over, 1)),
                 fmt::format("{} of {} games", with_commas(progress.games), with_commas(total)));
    }
}

void run_tournament(const TournamentOptions& options) {
    Tournament tournament = plan_tournament(settings_for(options.game, options),
                                            load_bots(options.game, options.bots).bots, options.system, options.rounds);
    catch_interruption();
    const Stopwatch stopwatch;
    TournamentRun run{std::move(tournament), {backend_for_bots(options), options.jobs, options.results}};
    wait_with_progress(run);
    const double seconds = stopwatch.seconds();

    const std::vector<BotStanding> standings = standings_of(run.tournament().names(), run.games());
    if (options.json) {
        print_json(tournament_json(run, standings, seconds));
    } else {
        print_result(tournament_text(run, options.results, standings, seconds));
    }
    if (run.progress().games < run.tournament().game_count()) {
        print_message(fmt::format("interrupted after {} of {} games; {}", with_commas(run.progress().games),
                                  with_commas(run.tournament().game_count()),
                                  options.results ? "the same command resumes it" : "--results makes it resumable"));
        throw Interrupted{};
    }
}

} // namespace

void add_tournament_command(CLI::App& app) {
    constexpr int most_rounds = 100'000;
    constexpr int most_jobs = 1024;
    CLI::App& command = *app.add_subcommand("tournament", "Rate bots by letting them play each other");
    const auto options = std::make_shared<TournamentOptions>();
    add_bot_game_options(command, *options);
    command
        .add_option("BOT", options->bots, "FILE.js, builtin:NAME, node:FILE.js, exec:COMMAND, or a folder of .js files")
        ->type_name("")
        ->required();
    add_text_option(command, "--system", "SYSTEM", "round-robin (default up to 16 bots) or swiss",
                    [options](const std::string& name) { options->system = parse_pairing_system(name); });
    add_count_option(
        command, "--rounds", "Swiss rounds, or times that everyone meets everyone",
        [options](auto count) { options->rounds = static_cast<int>(count); }, 1, most_rounds);
    add_count_option(
        command, "--jobs", "Games at a time (default: one a core)",
        [options](auto count) { options->jobs = static_cast<int>(count); }, 1, most_jobs);
    add_text_option(command, "--results", "FOLDER", "Keep every game there, and resume what it already holds",
                    [options](const std::string& folder) { options->results = folder; });
    command.callback([options] { run_tournament(*options); });
}

} // namespace lifebreak
