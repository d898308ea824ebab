#pragma once

#include "ui/tab/activity.hpp"

namespace lifebreak {

/// The tab that searches soups of the explorer's rule, and shows what they leave.
[[nodiscard]] std::unique_ptr<Activity> make_search_activity(Shell& shell);

} // namespace lifebreak
