#pragma once

#include "arena/bot.hpp"
#include "platform/child_process.hpp"

namespace lifebreak {

/// Starts lifebreak-bot for a script or a program. It ends, with all that it started, when the result or the host does.
/// Throws a RunError if it cannot start.
[[nodiscard]] platform::ChildProcess start_bot_process(const Bot& bot);

} // namespace lifebreak
