#pragma once

#include "rules/rule.hpp"

#include <random>

// What the rule editor's controls do to a rule. Every result is normalized.
namespace lifebreak {

/// What becomes of a cell with some number of live neighbours.
enum class Fate {
    dies,  ///< in neither birth nor survival
    stays, ///< in survival only
    lives, ///< in both
    flips, ///< in birth only
    mixed, ///< it depends on their arrangement
};

[[nodiscard]] Fate fate_of(const Rule& rule, int count);
[[nodiscard]] Rule with_fate(const Rule& rule, int count, Fate fate);

/// The same shares of another neighbourhood. A shape that the range does not allow becomes the square.
[[nodiscard]] Rule reshaped(const Rule& rule, int range, Neighbourhood neighbourhood);

/// Another rule with the same states and neighbourhood, in which empty space stays empty.
[[nodiscard]] Rule invented(const Rule& like, std::mt19937_64& random);
/// The rule with one small difference, which is never birth on 0.
[[nodiscard]] Rule mutated(const Rule& rule, std::mt19937_64& random);

} // namespace lifebreak
