#pragma once

#include "rules/rule.hpp"

namespace lifebreak {

/// What becomes of the cells that differ from empty space, in a generation of that parity. It never has B0.
/// The rule has range 1.
[[nodiscard]] Rule rule_of_differences(const Rule& rule, bool odd);

} // namespace lifebreak
