#pragma once

#include "game/replay.hpp"
#include "ui/activity.hpp"

namespace lifebreak {

/// The tab for the four ball games and their replays.
[[nodiscard]] std::unique_ptr<Activity> make_play_activity(Shell& shell);

/// Brings that tab to the front and plays a replay of one of those games in it.
void watch_in_play_tab(Shell& shell, Replay replay);

} // namespace lifebreak
