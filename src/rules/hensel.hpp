#pragma once

#include "rules/rule.hpp"

#include <span>
#include <vector>

namespace lifebreak {

/// One arrangement of live neighbours, up to rotation and reflection, such as "2a".
struct HenselCondition {
    int count = 0;
    /// '\0' for a count that has one arrangement.
    char letter = 0;
    /// The numbers of its blocks, with a dead centre. The first is the one to show.
    std::vector<unsigned> blocks;
};

/// The conditions with `count` live neighbours, in alphabetical order. The grid is `moore`, with counts up to 8, or
/// `hexagonal`, with counts up to 6 and the letters of the meta, ortho and para arrangements.
[[nodiscard]] std::span<const HenselCondition> hensel_conditions(int count, Neighbourhood grid = Neighbourhood::moore);

/// Whether a cell that is `alive` or not is alive next under `condition`. The table must be isotropic.
[[nodiscard]] bool has_condition(const BlockTable& table, const HenselCondition& condition, bool alive);
void set_condition(BlockTable& table, const HenselCondition& condition, bool alive, bool present);

/// Whether rotating or reflecting a block never changes its outcome.
[[nodiscard]] bool is_isotropic(const BlockTable& table, Neighbourhood grid = Neighbourhood::moore);

} // namespace lifebreak
