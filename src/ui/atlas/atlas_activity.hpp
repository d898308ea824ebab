#pragma once

#include "ui/tab/activity.hpp"

namespace lifebreak {

/// The tab that shows every rule one change away from the explorer's.
[[nodiscard]] std::unique_ptr<Activity> make_atlas_activity(Shell& shell);

} // namespace lifebreak
