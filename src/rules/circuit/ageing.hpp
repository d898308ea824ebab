#pragma once

#include "rules/circuit/network.hpp"

namespace lifebreak {

/// The cells in state 1 of the row being fed.
[[nodiscard]] Signal live_cells(Network& network, const Rule& rule);

/// The planes of the next generation, `rule.range()` rows up. `thrives` is set where a dead cell would be born or a
/// live one would survive; it may be anything for a dying cell.
[[nodiscard]] std::vector<Signal> next_planes(Network& network, const Rule& rule, Signal thrives);

} // namespace lifebreak
