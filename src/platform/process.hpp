#pragma once

namespace lifebreak::platform {

[[nodiscard]] int process_id();

enum class StopRequest {
    ctrl_c,
    /// The system or another program asks, or the terminal has gone. Nobody is there to answer a question.
    termination,
};

/// From now on such a request calls `handler`, on a thread of its own, instead of ending the program. A write to a pipe
/// whose reader was stopped too then fails without ending it either. Call it only once.
void on_stop_requests(void (*handler)(StopRequest));

/// Ends the program from any thread, without running destructors.
[[noreturn]] void exit_at_once(int code);

/// Makes files and the standard streams behave as the rest of the program expects: they carry bytes unchanged, a
/// terminal shows UTF-8 and obeys escape sequences, and a write that passes a limit fails without ending the program.
void prepare_process();

} // namespace lifebreak::platform
