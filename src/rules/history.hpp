#pragma once

#include "rules/rule.hpp"

namespace lifebreak {

/// The states of a HistoryRule. The odd ones are alive.
namespace history {
constexpr int dead = 0;
constexpr int alive = 1;
constexpr int once_alive = 2;
constexpr int marked_alive = 3;
constexpr int marked_dead = 4;
constexpr int first_alive = 5;
constexpr int wall = 6;
constexpr int states = 7;
} // namespace history

/// Throws an InputError unless `base` has two states and range 1.
[[nodiscard]] HistoryRule with_history(const Rule& base);
/// The rule that its live cells follow, away from walls.
[[nodiscard]] Rule without_history(const HistoryRule& rule);

/// `thrives` is what the base rule says of the cell.
constexpr int next_history_state(int state, bool thrives, bool beside_wall) {
    using namespace history;
    if (state == wall) {
        return wall;
    }
    const bool marked = state >= marked_alive;
    if (thrives && !(beside_wall && state % 2 != 0)) {
        return state == first_alive ? first_alive : marked ? marked_alive : alive;
    }
    return marked ? marked_dead : state == dead ? dead : once_alive;
}

[[nodiscard]] const StatePalette& history_palette();
[[nodiscard]] RuleTree history_tree(const HistoryRule& rule);

} // namespace lifebreak
