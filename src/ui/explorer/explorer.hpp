#pragma once

#include "patterns/open_world.hpp"
#include "ui/tab/activity.hpp"

namespace lifebreak {

/// The first tab, on the world that `request` opened.
[[nodiscard]] std::unique_ptr<Activity> make_explorer(Shell& shell, const WorldRequest& request, OpenedWorld opened);

} // namespace lifebreak
