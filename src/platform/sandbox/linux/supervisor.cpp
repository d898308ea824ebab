#include "platform/sandbox/supervisor.hpp"

#include "platform/exit_code.hpp"
#include "platform/linux/child_conventions.hpp"
#include "platform/sandbox/linux/lifeline.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>

namespace lifebreak::platform {
namespace {

/// Leaves the child unreaped, so that its id still names its process group.
bool has_ended(pid_t child) {
    siginfo_t ending{};
    return waitid(P_PID, child, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0;
}

/// A process that left the group becomes this one's child when its parent dies.
void kill_orphans() {
    for (pid_t orphan = 0; std::ifstream{"/proc/thread-self/children"} >> orphan && kill(orphan, SIGKILL) == 0;) {
        waitpid(orphan, nullptr, 0);
    }
}

} // namespace

int supervise_command(const char* command) {
    return supervise_program({"/bin/sh", "-c", command});
}

int supervise_program(const std::vector<std::string>& words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGCHLD);
    sigprocmask(SIG_BLOCK, &awaited, nullptr);
    tie_to_lifeline(SIGTERM);
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    const pid_t program = fork();
    if (program < 0) {
        return exit_not_runnable;
    }
    // Both sides of the fork do this, so that the group exists whichever runs first.
    setpgid(program, program);
    if (program == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        sigprocmask(SIG_UNBLOCK, &awaited, nullptr);
        execvp(arguments[0], arguments.data());
        _exit(errno == ENOENT ? exit_not_found : exit_not_runnable);
    }
    while (sigwaitinfo(&awaited, nullptr) != SIGTERM && !has_ended(program)) {
    }
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    kill_orphans();
    return exit_code_of(status);
}

} // namespace lifebreak::platform
