#include "bot_runner/lifeline.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

namespace lifebreak {

void tie_to_lifeline(int lifeline, int signal) {
    fcntl(lifeline, F_SETFD, FD_CLOEXEC);
    fcntl(lifeline, F_SETOWN, getpid());
    fcntl(lifeline, F_SETSIG, signal);
    fcntl(lifeline, F_SETFL, O_ASYNC);
    pollfd already_cut{.fd = lifeline};
    if (poll(&already_cut, 1, 0) > 0) {
        raise(signal);
    }
}

} // namespace lifebreak
