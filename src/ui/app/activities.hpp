#pragma once

#include "ui/tab/activity.hpp"

namespace lifebreak {

/// The tabs that follow the explorer's, in order.
[[nodiscard]] std::vector<std::unique_ptr<Activity>> make_activities(Shell& shell);

} // namespace lifebreak
