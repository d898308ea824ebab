#pragma once

#include <string>

// What a desktop's other programs do to a window, which xdotool cannot.
namespace lifebreak {

/// Goes through the XDND protocol, and returns when the window has taken the file's name.
void drop_on_window(const std::string& display, unsigned long window, const std::string& path);

/// Sends WM_DELETE_WINDOW.
void ask_window_to_close(const std::string& display, unsigned long window);

} // namespace lifebreak
