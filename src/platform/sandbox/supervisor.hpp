#pragma once

namespace lifebreak::platform {

/// Runs a shell command until it ends, or this process's parent stops it or ends, then kills everything that the
/// command started. Returns the command's exit code as a shell would.
[[nodiscard]] int supervise_command(const char* command);

} // namespace lifebreak::platform
