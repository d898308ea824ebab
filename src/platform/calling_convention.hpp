#pragma once

#include <array>

namespace lifebreak::platform {

/// What generated x86-64 code must know of how this system calls a function. Registers go by the numbers that
/// instructions encode.
struct CallingConvention {
    /// The registers of the first two integer or pointer arguments.
    std::array<int, 2> arguments;
    /// A function must keep the low 16 bytes of the vector registers from this one up to number 15.
    int first_preserved_vector;
};

[[nodiscard]] CallingConvention x86_calling_convention();

} // namespace lifebreak::platform
