#pragma once

#include "cpu/simd/column_program.hpp"

namespace lifebreak {

/// For any processor: each step is a compiled loop over many columns.
[[nodiscard]] std::unique_ptr<ColumnKernel> make_interpreted_kernel(const Circuit& circuit, ColumnLayout layout);

} // namespace lifebreak
