#pragma once

#include "rules/rule.hpp"
#include "world/grid.hpp"
#include "world/pass_guard.hpp"

#include <functional>

namespace lifebreak {

/// The states of `region` a generation later, row by row, worked out one cell at a time. `state_at` gives the present
/// state at any place in or around it. `inverted_now` and `inverted_next` say that those states, and the results, are
/// the opposite of the ones that the rule goes by. The result is of no use if the guard drops the pass.
[[nodiscard]] std::vector<State> reference_step(const Rule& rule, Rect region,
                                                const std::function<State(Point)>& state_at, bool inverted_now,
                                                bool inverted_next, PassGuard& guard);

} // namespace lifebreak
