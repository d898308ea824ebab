#pragma once

#include "cpu/simd/processor.hpp"
#include "cpu/simd/stepper.hpp"
#include "rules/rule.hpp"

#include <memory>

namespace lifebreak {

/// For rules that have a circuit: many generations a pass, on rows that stay in the cache.
[[nodiscard]] std::unique_ptr<Stepper> make_circuit_stepper(Processor& processor, const Rule& rule, const Space& world);

} // namespace lifebreak
