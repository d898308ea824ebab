#pragma once

#include "arena/bot.hpp"
#include "arena/bot_monitor.hpp"
#include "bot_runner/wire.hpp"

namespace lifebreak {

/// Puts a script's fault into words for its author. `stack` has a line for each call, innermost first, as in
/// "at think (bot.js:3:10)".
[[nodiscard]] Fault script_fault(const Bot& bot, wire::Kind kind, std::string_view text, std::string_view stack);

} // namespace lifebreak
