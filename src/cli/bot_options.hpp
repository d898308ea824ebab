#pragma once

#include "arena/bot_monitor.hpp"
#include "cli/match_options.hpp"

// What the commands that run bots share.
namespace lifebreak {

struct BotGameOptions : MatchOptions {
    Game game = Game::territory;
    bool json = false;
};

/// The positional GAME, the options that set a game up, and --json.
void add_bot_game_options(CLI::App& command, BotGameOptions& options,
                          std::string_view games = "territory, campaign, classic, living, duel or front");

/// A wall is small and games run side by side, so unless an engine is named each game steps its own on one thread.
[[nodiscard]] MatchBackend backend_for_bots(const BotGameOptions& options);

/// The last `most` lines of a bot's log, each marked so that none can pass for the program's own.
[[nodiscard]] std::string quoted_log(const BotMonitor& monitor, std::size_t most = std::string::npos);

} // namespace lifebreak
