#pragma once

// Include this before Highway's headers in a file that is compiled for each instruction set.

#include "cpu/instruction_set.hpp"

// Each target costs compile time, and the kernels take a vector's size to be a constant of at most 64 bytes.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

/// The address of `function` as compiled for an InstructionSet.
#define LIFEBREAK_COMPILED_FOR(set, function)                                                                          \
    compiled_for(set, &HWY_STATIC_DISPATCH(function), HWY_CHOOSE_SSE4(function), HWY_CHOOSE_AVX2(function),            \
                 HWY_CHOOSE_AVX3(function))

#include <type_traits>

namespace lifebreak {

/// A null pointer stands for a target that was left out because the baseline is at least as good.
template <typename Function>
Function* compiled_for(InstructionSet set, Function* baseline, std::type_identity_t<Function*> sse4,
                       std::type_identity_t<Function*> avx2, std::type_identity_t<Function*> avx512) {
    Function* const chosen = set == InstructionSet::baseline ? baseline
                             : set == InstructionSet::sse4   ? sse4
                             : set == InstructionSet::avx2   ? avx2
                                                             : avx512;
    return chosen != nullptr ? chosen : baseline;
}

} // namespace lifebreak
