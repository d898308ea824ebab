#pragma once

#include <string>
#include <vector>

namespace lifebreak::platform {

/// Runs a shell command until it ends, or this process's parent stops it or ends, then kills everything that the
/// command started. Returns the command's exit code as a shell would.
[[nodiscard]] int supervise_command(const char* command);

/// The same for a program on the PATH and its arguments, which no shell reads.
[[nodiscard]] int supervise_program(const std::vector<std::string>& words);

} // namespace lifebreak::platform
