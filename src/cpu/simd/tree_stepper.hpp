#pragma once

#include "cpu/simd/stepper.hpp"

namespace lifebreak {

/// For trees that are too large for a circuit: a generation at a time, each cell by a few loads.
[[nodiscard]] std::unique_ptr<Stepper> make_tree_stepper(Processor& processor, const Rule& rule, const Space& world);

} // namespace lifebreak
