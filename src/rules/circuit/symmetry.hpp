#pragma once

#include "rules/circuit/netlist.hpp"

namespace lifebreak {

/// Gates for a function of a 3x3 block, numbered by `block_bit`, that rotations and reflections do not change. They
/// first turn the block to a standard position, which leaves under a third of the cases to tell apart.
[[nodiscard]] Netlist search_isotropic_gates(const PartialFunction& function, int steps);

} // namespace lifebreak
