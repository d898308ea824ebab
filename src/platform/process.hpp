#pragma once

namespace lifebreak::platform {

[[nodiscard]] int process_id();

/// The next Ctrl-C calls `handler` instead of ending the program; the one after that ends it. The handler may interrupt
/// any thread, so it can do no more than set an atomic flag.
void on_next_ctrl_c(void (*handler)());

/// From now on, passing the user's limit on the size of files fails the write, as a full disk does, instead of ending
/// the program.
void survive_file_size_limit();

} // namespace lifebreak::platform
