#pragma once

#include <sys/wait.h>

// What a ChildProcess and the program inside it agree on.
namespace lifebreak::platform {

/// The child's descriptor for the reading end of a pipe that only its parent can write to. The pipe closes when the
/// parent ends, however that happens.
constexpr int lifeline_descriptor = 3;

/// A shell reports a process that a signal ended as this plus the signal's number.
constexpr int exit_by_signal = 128;

/// The exit code that a shell would report for a status from `waitpid`.
[[nodiscard]] inline int exit_code_of(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : exit_by_signal + WTERMSIG(status);
}

} // namespace lifebreak::platform
