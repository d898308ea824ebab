#pragma once

#include "cpu/simd/processor.hpp"

namespace lifebreak {

/// Three-input logic operations on single bits that the CPU does in a second, with nothing but registers involved.
/// Divided by a circuit's gates, it bounds the cell updates a second. Takes about a tenth of a second.
[[nodiscard]] double measure_logic_ceiling(Processor& processor);

} // namespace lifebreak
