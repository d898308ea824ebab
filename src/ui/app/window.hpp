#pragma once

#include "ui/tab/window_options.hpp"

namespace lifebreak {

/// Returns when the user closes the window. A bad request is an InputError even if there is no display.
/// If the window fails, as when its device is lost, it saves the explorer's world and opens again with that.
void run_window(WindowOptions options);

} // namespace lifebreak
