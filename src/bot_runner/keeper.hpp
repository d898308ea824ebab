#pragma once

namespace lifebreak {

/// Runs a shell command until it ends or the host does, then kills everything that it started.
/// Returns its exit code as a shell would: 128 plus the signal, if one ended it.
[[nodiscard]] int keep_program(const char* command);

} // namespace lifebreak
