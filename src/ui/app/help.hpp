#pragma once

#include "ui/tab/activity.hpp"

namespace lifebreak {

/// The dialog that lists shortcuts by group. Returns false once it is closed.
bool draw_help(Kit& ui, std::span<const Shortcut> shortcuts);

} // namespace lifebreak
