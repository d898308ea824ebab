#pragma once

#include "survey/cycle.hpp"

namespace lifebreak {

/// The isotropic rules under which a pattern does the same: those with all the conditions of the least, and none that
/// the greatest lacks.
struct RuleRange {
    Rule least;
    Rule greatest;
    /// There are 2 to the power of this.
    int free_conditions = 0;
};

/// For that many generations of the cells. Empty unless the stepper's rule is isotropic, of range 1 and without B0.
[[nodiscard]] std::optional<RuleRange> rule_range_of(Cluster cells, std::uint64_t generations, ClusterStepper& stepper);

} // namespace lifebreak
