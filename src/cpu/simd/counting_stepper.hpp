#pragma once

#include "cpu/simd/processor.hpp"
#include "cpu/simd/stepper.hpp"
#include "rules/rule.hpp"

#include <memory>

namespace lifebreak {

/// For Larger than Life and HROT: one generation a pass, by running sums.
[[nodiscard]] std::unique_ptr<Stepper> make_counting_stepper(Processor& processor, const CountingRule& rule,
                                                             const Space& world);

} // namespace lifebreak
