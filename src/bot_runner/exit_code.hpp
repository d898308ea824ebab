#pragma once

#include <sys/wait.h>

// A process's ending as a shell reports it.
namespace lifebreak {

constexpr int exit_not_runnable = 126;
constexpr int exit_not_found = 127;
/// Plus the signal's number.
constexpr int exit_by_signal = 128;

/// From the status that `waitpid` gives.
[[nodiscard]] inline int exit_code_of(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : exit_by_signal + WTERMSIG(status);
}

} // namespace lifebreak
