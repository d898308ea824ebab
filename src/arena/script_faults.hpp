#pragma once

#include "arena/bot_monitor.hpp"
#include "bot_runner/wire.hpp"

namespace lifebreak {

/// Puts a runner's last report into words for the author of `script`.
[[nodiscard]] Fault script_fault(const wire::Report& report, std::string_view text, std::string_view script);

/// A line of the script, counting from 1, without its indentation. Empty if there is no such line.
[[nodiscard]] std::string_view line_of(std::string_view script, int number);

} // namespace lifebreak
