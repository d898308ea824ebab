#pragma once

#include "rules/circuit/netlist.hpp"

namespace lifebreak {

/// Few gates that compute `function`. The search takes time in proportion to `steps`, and is repeatable.
[[nodiscard]] Netlist search_gates(const PartialFunction& function, int steps);

/// The same, going on from gates that compute it.
[[nodiscard]] Netlist improve_gates(const PartialFunction& function, Netlist start, int steps);

} // namespace lifebreak
