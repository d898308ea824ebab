#include "arena/bot_player.hpp"
#include "cli/bot_options.hpp"
#include "cli/commands.hpp"
#include "cli/match_options.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "engines/engine_choice.hpp"
#include "game/replay.hpp"
#include "support/interruption.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace lifebreak {
namespace {

struct MatchCommandOptions : MatchOptions {
    Game game = Game::classic;
    std::vector<std::string> bots;
    std::optional<std::string> record;
    bool logs = false;
    bool json = false;
};

using Monitors = std::vector<std::shared_ptr<BotMonitor>>;

Players seat_players(const MatchSettings& settings, std::vector<std::string> bots, Monitors& monitors) {
    const int seats = seat_count(settings.game);
    if (std::ssize(bots) > seats) {
        throw InputError(
            fmt::format("too many bots: {} has {} seat{}", to_string(settings.game), seats, seats == 1 ? "" : "s"));
    }
    bots.resize(seats, default_bot(settings.game));
    Players players;
    for (int seat = 0; seat < seats; ++seat) {
        monitors.push_back(std::make_shared<BotMonitor>());
        players.push_back(make_player(load_bot(settings.game, bots[seat]), settings, seat, monitors.back()));
    }
    return players;
}

void print_logs(const Players& players, const Monitors& monitors) {
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        if (const std::string log = quoted_log(*monitors[seat]); !log.empty()) {
            print_message(fmt::format("the log of {} in seat {}:\n{}", players[seat]->name(), seat, log));
        }
    }
}

void run_match(const MatchCommandOptions& options) {
    const MatchSettings settings = settings_for(options.game, options);
    // Opened first, so that a path which cannot be written is refused before the match rather than after it.
    std::optional<SavedFile> recording;
    if (options.record) {
        recording.emplace(*options.record);
    }
    Monitors monitors;
    const Players players = seat_players(settings, options.bots, monitors);
    const auto match = start_match(settings, backend_for(options.engine));

    catch_interruption();
    const Stopwatch stopwatch;
    for (ProgressBar bar; !match->ending() && !interruption_requested();) {
        play_tick(*match, players);
        bar.show(static_cast<double>(match->ticks()) / static_cast<double>(settings.tick_limit),
                 "tick " + with_commas(match->ticks()));
    }
    const double seconds = stopwatch.seconds();

    const Replay replay = replay_of(*match, players);
    if (recording) {
        recording->write(replay_text(replay));
        recording->commit();
    }
    if (options.logs) {
        print_logs(players, monitors);
    }
    print_match_result(replay.result, seconds, options.json);
    if (interruption_requested()) {
        throw Interrupted{};
    }
}

} // namespace

void add_match_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("match", "Let bots play a game without a display");
    const auto options = std::make_shared<MatchCommandOptions>();
    add_text_option(command, "GAME", "", std::string{game_list}, [options](const std::string& name) {
        options->game = parse_game(name);
    })->required();
    command
        .add_option("BOT", options->bots,
                    "FILE.js, builtin:NAME, node:FILE.js or exec:COMMAND; empty seats get the default bot")
        ->type_name("");
    add_world_options(command, *options);
    add_match_options(command, *options);
    add_text_option(command, "--record", "FILE", "Save a replay",
                    [options](const std::string& path) { options->record = path; });
    command.add_flag("--logs", options->logs, "Afterwards, print what the bots logged to standard error");
    add_json_flag(command, options->json);
    command.callback([options] { run_match(*options); });
}

} // namespace lifebreak
