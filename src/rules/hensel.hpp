#pragma once

#include "rules/rule.hpp"

#include <span>
#include <vector>

namespace lifebreak {

/// One arrangement of live neighbours, up to rotation and reflection, such as "2a".
struct HenselCondition {
    int count = 0;
    /// '\0' for counts 0 and 8, which have one arrangement.
    char letter = 0;
    /// The numbers of its blocks, with a dead centre. The first is the one to show.
    std::vector<unsigned> blocks;
};

/// The conditions with `count` (0-8) live neighbours, in alphabetical order.
[[nodiscard]] std::span<const HenselCondition> hensel_conditions(int count);

/// Whether a cell that is `alive` or not is alive next under `condition`. The table must be isotropic.
[[nodiscard]] bool has_condition(const BlockTable& table, const HenselCondition& condition, bool alive);
void set_condition(BlockTable& table, const HenselCondition& condition, bool alive, bool present);

/// Whether rotating or reflecting a block never changes its outcome.
[[nodiscard]] bool is_isotropic(const BlockTable& table);

} // namespace lifebreak
