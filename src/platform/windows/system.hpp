#pragma once

#include "platform/handle.hpp"

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

// What the Windows files share. They call the system's wide functions, and the rest of the program speaks UTF-8.
namespace lifebreak::platform {

/// Takes what a function returned, which may be either of the two values that stand for failure.
[[nodiscard]] Handle owning(HANDLE handle);
[[nodiscard]] HANDLE native(const Handle& handle);

[[nodiscard]] std::wstring to_wide(std::string_view utf8);
[[nodiscard]] std::string to_utf8(std::wstring_view wide);

/// Empty if it is not set.
[[nodiscard]] std::wstring environment_variable(const wchar_t* name);

/// Why this thread's last call failed, in the C library's words where those say the same.
[[nodiscard]] std::error_code last_error();
/// Throws that as a std::system_error.
void require(bool succeeded);

} // namespace lifebreak::platform
