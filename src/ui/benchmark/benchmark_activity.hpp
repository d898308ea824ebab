#pragma once

#include "ui/tab/activity.hpp"

namespace lifebreak {

/// Races the engines on the explorer's rule, size after size.
[[nodiscard]] std::unique_ptr<Activity> make_benchmark_activity(Shell& shell);

} // namespace lifebreak
