#include "ui/app/activities.hpp"

#include "ui/arena/arena_activity.hpp"
#include "ui/atlas/atlas_activity.hpp"
#include "ui/benchmark/benchmark_activity.hpp"
#include "ui/play/play_activity.hpp"
#include "ui/search/search_activity.hpp"

namespace lifebreak {

std::vector<std::unique_ptr<Activity>> make_activities(Shell& shell) {
    std::vector<std::unique_ptr<Activity>> activities;
    activities.push_back(make_atlas_activity(shell));
    activities.push_back(make_search_activity(shell));
    activities.push_back(make_play_activity(shell));
    activities.push_back(make_arena_activity(shell));
    activities.push_back(make_benchmark_activity(shell));
    return activities;
}

} // namespace lifebreak
