#pragma once

#include "cpu/instruction_set.hpp"
#include "cpu/simd/column_program.hpp"

namespace lifebreak {

/// The circuit as machine code, with its values in registers. Null unless `set` is AVX2 or better and the system
/// allows it.
[[nodiscard]] std::unique_ptr<ColumnKernel> make_x86_kernel(const Circuit& circuit, ColumnLayout layout,
                                                            InstructionSet set);

} // namespace lifebreak
