#pragma once

#include "cpu/instruction_set.hpp"
#include "cpu/simd/column_program.hpp"

namespace lifebreak {

/// Machine code where that can be had, and otherwise the interpreter.
[[nodiscard]] std::unique_ptr<ColumnKernel> make_column_kernel(const Circuit& circuit, ColumnLayout layout,
                                                               InstructionSet set);

} // namespace lifebreak
