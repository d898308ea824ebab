#include "cli/commands.hpp"
#include "cli/interruption.hpp"
#include "cli/match_options.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "engines/machinery.hpp"
#include "game/paddle_bots.hpp"
#include "game/replay.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace lifebreak {
namespace {

struct MatchCommandOptions : MatchOptions {
    Game game = Game::classic;
    std::vector<std::string> bots;
    std::optional<std::string> record;
    bool json = false;
};

Players seat_players(const MatchSettings& settings, const std::vector<std::string>& bots) {
    const int seats = seat_count(settings.game);
    if (std::ssize(bots) > seats) {
        throw InputError(
            fmt::format("too many bots: {} has {} seat{}", to_string(settings.game), seats, seats == 1 ? "" : "s"));
    }
    Players players;
    for (int seat = 0; seat < seats; ++seat) {
        constexpr std::string_view prefix = "builtin:";
        const std::string_view bot = seat < std::ssize(bots) ? std::string_view{bots[seat]} : default_paddle_bot;
        players.push_back(
            make_paddle_bot(bot.substr(bot.starts_with(prefix) ? prefix.size() : 0), settings.seed, seat));
    }
    return players;
}

void run_match(const MatchCommandOptions& options) {
    const MatchSettings settings = settings_for(options.game, options);
    // Opened first, so that a path which cannot be written is refused before the match rather than after it.
    std::optional<SavedFile> recording;
    if (options.record) {
        recording.emplace(*options.record);
    }
    const Players players = seat_players(settings, options.bots);
    const auto match = start_match(settings, machinery_for(engine_factory(options.engine)));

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
    print_match_result(replay.result, seconds, options.json);
    if (interruption_requested()) {
        throw Interrupted{};
    }
}

} // namespace

void add_match_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("match", "Let bots play a game without a display");
    const auto options = std::make_shared<MatchCommandOptions>();
    add_text_option(command, "GAME", "", "classic, living, duel, swarm or territory",
                    [options](const std::string& name) { options->game = parse_game(name); })
        ->required();
    command.add_option("BOT", options->bots, "FILE.js, builtin:NAME or exec:COMMAND; empty seats get the default bot")
        ->type_name("");
    add_world_options(command, *options);
    add_match_options(command, *options);
    add_text_option(command, "--record", "FILE", "Save a replay",
                    [options](const std::string& path) { options->record = path; });
    add_json_flag(command, options->json);
    command.callback([options] { run_match(*options); });
}

} // namespace lifebreak
