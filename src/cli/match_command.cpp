#include "arena/bot_player.hpp"
#include "cli/bot_options.hpp"
#include "cli/commands.hpp"
#include "cli/match_options.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "engines/engine_choice.hpp"
#include "game/replay.hpp"
#include "support/background_job.hpp"
#include "support/interruption.hpp"
#include "support/saved_file.hpp"
#include "support/streams.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <atomic>
#include <mutex>

namespace lifebreak {
namespace {

struct MatchCommandOptions : BotGameOptions {
    std::vector<std::string> bots;
    std::optional<std::string> record;
    bool logs = false;
};

using Monitors = std::vector<std::shared_ptr<BotMonitor>>;

Players seat_players(const MatchSettings& settings, std::vector<std::string> bots, Monitors& monitors,
                     const std::stop_source& dismissal) {
    const int seats = seat_count(settings.game);
    if (std::ssize(bots) > seats) {
        throw InputError(
            fmt::format("too many bots: {} has {} seat{}", to_string(settings.game), seats, seats == 1 ? "" : "s"));
    }
    bots.resize(seats, default_bot(settings.game));
    Players players;
    for (int seat = 0; seat < seats; ++seat) {
        monitors.push_back(std::make_shared<BotMonitor>(dismissal));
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

/// Plays a match on a thread of its own, so that an interruption need not wait for a tick that takes minutes.
class InterruptibleMatch {
public:
    InterruptibleMatch(Match& match, const Players& players)
        : match_{match}, players_{players}, recent_{replay_of(match, players)} {
        job_.start([this](const std::stop_token& /*stop*/) { play(); });
    }

    /// Waits for the end or an interruption. If the tick under way is slow, this is the replay of a moment before.
    Replay replay() {
        while (!interruption_requested() && !job_.ended(std::chrono::milliseconds{20})) {
        }
        if (!job_.ended(std::chrono::milliseconds{250})) {
            const std::scoped_lock lock{mutex_};
            return recent_;
        }
        job_.result();
        return replay_of(match_, players_);
    }

    [[nodiscard]] double seconds() const { return seconds_; }

private:
    void play() {
        double interval = least_interval_seconds;
        const Stopwatch total;
        Stopwatch since_recent;
        for (ProgressBar bar; !match_.ending() && !interruption_requested();) {
            play_tick(match_, players_);
            seconds_ = total.seconds();
            if (since_recent.seconds() >= interval) {
                // A replay holds a hash of the whole state, so taking it gets a hundredth of the time at most.
                since_recent = {};
                const std::scoped_lock lock{mutex_};
                recent_ = replay_of(match_, players_);
                interval = std::max(least_interval_seconds, 100 * since_recent.seconds());
            }
            bar.show(static_cast<double>(match_.ticks()) / static_cast<double>(match_.settings().tick_limit),
                     "tick " + with_commas(match_.ticks()));
        }
    }

    static constexpr double least_interval_seconds = 0.25;

    Match& match_;
    const Players& players_;
    std::atomic<double> seconds_ = 0;
    std::mutex mutex_;
    Replay recent_;
    BackgroundJob<> job_;
};

void run_match(const MatchCommandOptions& options) {
    const MatchSettings settings = settings_for(options.game, options);
    const bool records_to_standard_output = options.record == "-";
    if (records_to_standard_output && options.json) {
        throw InputError("--json and --record - both need standard output; give --record a file");
    }
    // Opened first, so that a path which cannot be written is refused before the match rather than after it.
    std::optional<SavedFile> recording;
    if (options.record && !records_to_standard_output) {
        recording.emplace(*options.record);
    }
    Monitors monitors;
    std::stop_source dismissal;
    const Players players = seat_players(settings, options.bots, monitors, dismissal);
    const auto match = start_match(settings, backend_for(options.engine));

    catch_interruption(options.record ? "the replay" : "the result so far");
    // A program may take seconds over one answer.
    const std::stop_callback stop_waiting{interruption_token(), [&] { dismissal.request_stop(); }};
    InterruptibleMatch playing{*match, players};
    const Replay replay = playing.replay();
    const double seconds = playing.seconds();

    const auto save = [&] {
        if (recording) {
            recording->write(replay_text(replay));
            recording->commit();
        }
    };
    save_then_print(save, [&] {
        if (options.logs) {
            print_logs(players, monitors);
        }
        if (records_to_standard_output) {
            write_to_standard_output(replay_text(replay));
        } else {
            print_match_result(replay.result, seconds, options.json);
        }
    });
    end_if_interrupted(fmt::format("interrupted at tick {}", with_commas(replay.result.ticks)));
}

} // namespace

void add_match_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("match", "Let bots play a game without a display");
    const auto options = std::make_shared<MatchCommandOptions>();
    add_bot_game_options(command, *options, game_list);
    command
        .add_option("BOT", options->bots,
                    "FILE.js, builtin:NAME, node:FILE.js or exec:COMMAND; empty seats get the default bot")
        ->type_name("");
    add_text_option(command, "--record", "FILE", "Save a replay; - prints it",
                    [options](const std::string& path) { options->record = path; });
    command.add_flag("--logs", options->logs, "Afterwards, print what the bots logged to standard error");
    command.callback([options] { run_match(*options); });
}

} // namespace lifebreak
