#include "arena/bot_player.hpp"
#include "bot_runner/limits.hpp"
#include "cli/bot_options.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "game/match_json.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

struct CheckBotOptions : BotGameOptions {
    std::string bot;
};

/// Against the default bot, until the game ends or this bot is stopped.
MatchResult play_trial(const Bot& bot, const CheckBotOptions& options, const std::shared_ptr<BotMonitor>& monitor) {
    const MatchSettings settings = settings_for(options.game, options);
    Players players;
    players.push_back(make_player(bot, settings, 0, monitor));
    if (seat_count(options.game) == 2) {
        players.push_back(make_player(load_bot(options.game, default_bot(options.game)), settings, 1));
    }
    const auto match = start_match(settings, backend_for_bots(options));
    catch_interruption();
    for (ProgressBar bar; !match->ending() && !monitor->fault();) {
        if (interruption_requested()) {
            throw Interrupted{};
        }
        play_tick(*match, players);
        bar.show(static_cast<double>(match->ticks()) / static_cast<double>(settings.tick_limit),
                 "message " + with_commas(match->ticks()));
    }
    return result_of(*match, players);
}

void add_usage_rows(Table& rows, const Bot& bot, const BotUsage& usage) {
    const std::uint64_t messages = std::max<std::uint64_t>(usage.messages, 1);
    if (bot.kind == Bot::Kind::script) {
        const double share = static_cast<double>(usage.instructions_from_bank) / instruction_quota.bank;
        rows.push_back(
            {"budget", fmt::format("{} instructions a message, {} at most; the allowance is {}",
                                   with_commas(usage.instructions / messages), with_commas(usage.most_instructions),
                                   with_commas(instruction_quota.allowance))});
        rows.push_back(
            {"bank", fmt::format("{} of {} instructions ({:.0f}%)", with_commas(usage.instructions_from_bank),
                                 with_commas(instruction_quota.bank), 100 * share)});
        rows.push_back(
            {"memory", fmt::format("{:.1f} of {} MiB", static_cast<double>(usage.peak_heap_bytes) / (1 << 20),
                                   max_script_heap_bytes >> 20)});
    } else if (bot.kind == Bot::Kind::program) {
        rows.push_back(
            {"budget", fmt::format("{:.2f} ms a message, {:.0f} ms at most; it has {} ms and a reserve of {} s",
                                   1000 * usage.seconds / static_cast<double>(messages), 1000 * usage.most_seconds,
                                   program_waiting_time.top_up, program_waiting_time.reserve / 1000)});
    }
}

void add_fault_rows(Table& rows, const Fault& fault) {
    if (fault.line > 0) {
        rows.push_back({fmt::format("line {}", fault.line), fault.code});
        for (const std::string& call : fault.stack) {
            rows.push_back({&call == fault.stack.data() ? "in" : "called by", call});
        }
    }
    if (!fault.advice.empty()) {
        rows.push_back({"advice", fault.advice});
    }
}

std::string check_text(const Bot& bot, const MatchResult& result, const BotMonitor& monitor) {
    constexpr std::size_t log_lines = 20;
    const BotUsage usage = monitor.usage();
    const std::optional<Fault> fault = monitor.fault();
    Table rows{{"bot", bot.name}, {"fault", fault ? fault->sentence : "none"}};
    if (fault) {
        add_fault_rows(rows, *fault);
    }
    if (usage.idle_answers > 0) {
        rows.push_back({"warning", usage.idle_warning()});
    }
    if (!fault) {
        const std::optional<int>& lives = result.players.front().standing.lives;
        const bool drawn = !result.winner && result.players.size() == 2;
        rows.push_back({"result", fmt::format("{} on seed {}{}",
                                              result.winner == 0 ? "won"
                                              : drawn            ? "drew"
                                                                 : "lost",
                                              result.seed, lives ? fmt::format(", lives {}", *lives) : "")});
    }
    const PlayerResult& opponent = result.players.back();
    rows.push_back(
        {"score", fmt::format("{} at message {}{}", with_commas(result.players.front().standing.score),
                              with_commas(result.ticks),
                              result.players.size() == 1
                                  ? ""
                                  : fmt::format("; {} has {}", opponent.name, with_commas(opponent.standing.score)))});
    if (const std::optional<MoveCounts>& moves = result.players.front().notes.moves; moves && moves->all > 0) {
        const std::string lost = result.game == Game::territory
                                     ? fmt::format("{} blocked, {} wasted on its own land, ",
                                                   with_commas(moves->blocked), with_commas(moves->wasted))
                                     : "";
        rows.push_back({"moves", fmt::format("{}, of which {}{} invalid", with_commas(moves->all), lost,
                                             with_commas(moves->invalid))});
    }
    add_usage_rows(rows, bot, usage);
    const std::string log = quoted_log(monitor, log_lines);
    return aligned(rows) + (log.empty() ? "" : "\nthe end of its log:\n" + log);
}

Json check_json(const Bot& bot, const MatchResult& result, const BotMonitor& monitor) {
    const BotUsage usage = monitor.usage();
    const std::optional<Fault> fault = monitor.fault();
    return {{"name", bot.name},
            {"fault", fault ? Json(fault->sentence) : Json()},
            {"line", fault && fault->line > 0 ? Json(fault->line) : Json()},
            {"module", fault && !fault->module.empty() ? Json(fault->module) : Json()},
            {"stack", fault ? Json(fault->stack) : Json::array()},
            {"messages", usage.messages},
            {"idle_answers", usage.idle_answers},
            {"instructions", usage.instructions},
            {"most_instructions", usage.most_instructions},
            {"instructions_from_bank", usage.instructions_from_bank},
            {"peak_heap_bytes", usage.peak_heap_bytes},
            {"log", monitor.log()},
            {"match", result_json(result)}};
}

void check_bot(const CheckBotOptions& options) {
    const Bot bot = load_bot(options.game, options.bot);
    const auto monitor = std::make_shared<BotMonitor>();
    const MatchResult result = play_trial(bot, options, monitor);
    if (options.json) {
        print_json(check_json(bot, result, *monitor));
    } else {
        print_result(check_text(bot, result, *monitor));
    }
    if (const std::optional<Fault> fault = monitor->fault()) {
        // In the form that editors jump to.
        const std::string file =
            fault->module.empty() ? bot.file : (std::filesystem::path{bot.file}.parent_path() / fault->module).string();
        throw InputError(fault->line > 0 && !bot.file.empty()
                             ? fmt::format("{}:{}: the bot has a fault", on_one_line(file), fault->line)
                             : bot.name + " has a fault");
    }
}

} // namespace

void add_check_bot_command(CLI::App& app) {
    CLI::App& command =
        *app.add_subcommand("check-bot", "Try a bot out: its faults, its log and the budget that it uses");
    const auto options = std::make_shared<CheckBotOptions>();
    add_bot_game_options(command, *options);
    add_text_option(command, "BOT", "", "FILE.js, builtin:NAME, node:FILE.js or exec:COMMAND",
                    [options](const std::string& spec) { options->bot = spec; })
        ->required();
    command.callback([options] { check_bot(*options); });
}

} // namespace lifebreak
