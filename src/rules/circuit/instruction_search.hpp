#pragma once

#include "rules/circuit/netlist.hpp"

namespace lifebreak {

/// Goes on from gates that compute `function` to ones that take few instructions of `set`. The search takes about the
/// same time for any netlist, in proportion to `effort`, and is repeatable.
[[nodiscard]] Netlist search_instructions(const PartialFunction& function, Netlist start, GateSet set, int effort);

} // namespace lifebreak
