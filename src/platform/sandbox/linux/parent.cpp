#include "platform/sandbox/parent.hpp"

#include "platform/linux/child_conventions.hpp"
#include "platform/sandbox/linux/lifeline.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace lifebreak::platform {

void start_as_child(const char* name) {
    prctl(PR_SET_NAME, name);
    closefrom(lifeline_descriptor + 1);
}

void end_with_parent() {
    tie_to_lifeline(SIGKILL);
}

void yield_to_parent() {
    constexpr sched_param no_priority{};
    sched_setscheduler(0, SCHED_BATCH, &no_priority);
}

bool write_to_parent(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (written < 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

} // namespace lifebreak::platform
