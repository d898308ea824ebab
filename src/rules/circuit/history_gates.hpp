#pragma once

#include "rules/circuit/network.hpp"

namespace lifebreak {

/// The planes of the next generation, one row up. `thrives` is what the base rule makes of the lowest plane.
[[nodiscard]] std::vector<Signal> next_history_planes(Network& network, const HistoryRule& rule, Signal thrives);

} // namespace lifebreak
