#pragma once

#include "ui/tab/activity.hpp"

namespace lifebreak {

/// The tab for Territory and for tournaments.
[[nodiscard]] std::unique_ptr<Activity> make_arena_activity(Shell& shell);

} // namespace lifebreak
