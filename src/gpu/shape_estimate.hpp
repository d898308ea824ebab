#pragma once

#include "gpu/kernel_shape.hpp"

namespace lifebreak {

/// A good shape of the circuit kernel without any timing.
[[nodiscard]] KernelShape estimate_shape(const ShapeProblem& problem);

} // namespace lifebreak
