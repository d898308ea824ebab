#pragma once

#include <string_view>

namespace lifebreak::platform {

/// Call it before opening a window. It closes a console that the system opened only because the program was
/// double-clicked, and makes waits exact enough to pace frames.
void become_desktop_program();

/// Shows the message in a dialog if `become_desktop_program` found that nobody would see standard error.
void show_error_on_desktop(std::string_view message);

} // namespace lifebreak::platform
