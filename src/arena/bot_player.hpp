#pragma once

#include "arena/bot.hpp"
#include "arena/bot_monitor.hpp"
#include "game/player.hpp"

namespace lifebreak {

/// Starts a bot for one seat of one match; the settings' seed decides its random numbers. Its `input` waits for the
/// bot, for some seconds if that hangs. A monitor serves one player only.
[[nodiscard]] std::unique_ptr<Player> make_player(const Bot& bot, const MatchSettings& settings, int seat,
                                                  std::shared_ptr<BotMonitor> monitor = {});

} // namespace lifebreak
