#pragma once

#include <cstddef>

namespace lifebreak::platform {

/// Calls `handler` each time that this process has used that much more processor time. The handler interrupts whatever
/// is running, so it must not allocate.
void on_processor_time(int milliseconds, void (*handler)());

/// Makes local time UTC, so that asking for it opens no file and gives the same answer on any machine.
void use_universal_time();

/// Calls `function`, which must not return, on a stack of that size. Only the part that it uses takes memory.
[[noreturn]] void continue_on_new_stack(std::size_t bytes, void (*function)());

/// From here on this process can only compute, allocate up to `max_bytes` in all, read standard input and write
/// standard output. Linux kills it for anything else. Windows stops less: it limits memory, and refuses to start
/// processes or to change the user's files. Returns false if the system cannot promise that.
[[nodiscard]] bool confine_process(std::size_t max_bytes);

} // namespace lifebreak::platform
