#pragma once

#include "rules/circuit/netlist.hpp"

namespace lifebreak {

/// Few gates that compute `function`. The search takes time in proportion to `steps`, and is repeatable.
[[nodiscard]] Netlist search_gates(const PartialFunction& function, int steps);

} // namespace lifebreak
