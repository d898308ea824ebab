#include "platform/sandbox/linux/lifeline.hpp"

#include "platform/linux/child_conventions.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

namespace lifebreak::platform {

void tie_to_lifeline(int signal) {
    fcntl(lifeline_descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(lifeline_descriptor, F_SETOWN, getpid());
    fcntl(lifeline_descriptor, F_SETSIG, signal);
    fcntl(lifeline_descriptor, F_SETFL, O_ASYNC);
    pollfd already_cut{.fd = lifeline_descriptor};
    if (poll(&already_cut, 1, 0) > 0) {
        raise(signal);
    }
}

} // namespace lifebreak::platform
