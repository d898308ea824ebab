#pragma once

#include <string_view>

// How a program that was started as a ChildProcess deals with its parent.
namespace lifebreak::platform {

/// Names this process in the system's lists, and closes every file that the parent passed on by accident.
void start_as_child(const char* name);

/// Has the system kill this process when the parent ends, however that happens.
void end_with_parent();

/// From now on a message from the parent does not preempt it, so it can write to several children before any runs.
void yield_to_parent();

/// Writes to standard output without a buffer, so a handler that interrupts may call it. Returns false if it fails.
[[nodiscard]] bool write_to_parent(std::string_view bytes);

} // namespace lifebreak::platform
