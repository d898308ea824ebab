#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What a desktop's other programs do to a window, which xdotool cannot.
namespace lifebreak {

/// Goes through the XDND protocol, and returns when the window has taken the file's name.
void drop_on_window(const std::string& display, unsigned long window, const std::string& path);

/// The screen's pixels as 0xRRGGBB, row by row.
std::vector<std::uint32_t> read_screen(const std::string& display, int width, int height);

/// Sends WM_DELETE_WINDOW.
void ask_window_to_close(const std::string& display, unsigned long window);

} // namespace lifebreak
