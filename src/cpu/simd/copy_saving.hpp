#pragma once

#include "cpu/simd/column_program.hpp"

namespace lifebreak {

/// The same work, arranged so that more gates are the last to use one of their inputs. AVX-512's three-input gate
/// overwrites an input, and copying that first costs as much as the gate.
[[nodiscard]] ColumnProgram with_fewer_copies(ColumnProgram program);

} // namespace lifebreak
