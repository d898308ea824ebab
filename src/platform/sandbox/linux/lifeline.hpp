#pragma once

namespace lifebreak::platform {

/// Has the kernel send `signal` to this process once the lifeline loses its writer. Unlike PR_SET_PDEATHSIG this
/// follows the parent's process, not the one thread that happened to start this one.
void tie_to_lifeline(int signal);

} // namespace lifebreak::platform
