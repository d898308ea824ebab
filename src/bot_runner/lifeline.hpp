#pragma once

namespace lifebreak {

/// Has the kernel send `signal` to this process once `lifeline` loses its writer. Unlike PR_SET_PDEATHSIG this follows
/// the host's process, not the one thread that happened to start the bot.
void tie_to_lifeline(int lifeline, int signal);

} // namespace lifebreak
