#pragma once

#include <optional>
#include <string>

namespace lifebreak::platform {

// The exit codes that a shell gives for a command that it could not start.
constexpr int exit_not_runnable = 126;
constexpr int exit_not_found = 127;

/// The name of the crash that an exit code stands for, as in "SIGSEGV". Empty for an ordinary exit.
[[nodiscard]] std::optional<std::string> crash_name(int exit_code);

} // namespace lifebreak::platform
