#pragma once

#include "rules/circuit/network.hpp"

namespace lifebreak {

/// The nodes that the outputs need, with each gate computed in the row that leaves few delays.
[[nodiscard]] Circuit retimed_circuit(const Network& network, std::span<const Signal> outputs, int range);

} // namespace lifebreak
