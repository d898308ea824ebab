#include "cpu/simd/column_kernel.hpp"

#include "cpu/simd/interpreted_kernel.hpp"
#include "cpu/simd/x86_kernel.hpp"

namespace lifebreak {

std::unique_ptr<ColumnKernel> make_column_kernel(const Circuit& circuit, ColumnLayout layout, InstructionSet set) {
    auto assembled = make_x86_kernel(circuit, layout, set);
    return assembled ? std::move(assembled) : make_interpreted_kernel(circuit, layout);
}

} // namespace lifebreak
