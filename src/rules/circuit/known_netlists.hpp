#pragma once

#include "rules/circuit/netlist.hpp"

#include <optional>

namespace lifebreak {

/// Gates for `function` that a far longer search found, if there are any for this set of instructions.
[[nodiscard]] std::optional<Netlist> known_netlist(const PartialFunction& function, GateSet set);

} // namespace lifebreak
