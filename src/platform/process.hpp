#pragma once

namespace lifebreak::platform {

[[nodiscard]] int process_id();

/// The next Ctrl-C calls `handler` instead of ending the program; the one after that ends it. The handler may interrupt
/// any thread, so it can do no more than set an atomic flag.
void on_next_ctrl_c(void (*handler)());

/// Makes files and the standard streams behave as the rest of the program expects: they carry bytes unchanged, a
/// terminal shows UTF-8 and obeys escape sequences, and a write that passes a limit fails without ending the program.
void prepare_process();

} // namespace lifebreak::platform
