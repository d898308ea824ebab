#pragma once

namespace lifebreak {

/// From here on this process can only compute, allocate a bounded amount, read standard input and write standard
/// output. The kernel kills it for anything else. Returns false if the kernel cannot promise that.
[[nodiscard]] bool confine_process();

/// Has the kernel send `signal` to this process once `lifeline` loses its writer. Unlike PR_SET_PDEATHSIG this follows
/// the host's process, not the one thread that happened to start the bot.
void tie_to_lifeline(int lifeline, int signal);

} // namespace lifebreak
