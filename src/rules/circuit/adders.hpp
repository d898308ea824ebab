#pragma once

#include "rules/circuit/network.hpp"

namespace lifebreak {

/// A bit that adds `weight` to a sum.
struct SumTerm {
    Signal bit;
    int weight = 1;
};

/// Not always a binary number: several terms may have one weight.
using BitSum = std::vector<SumTerm>;

/// The weights of the cells that are set in `alive`, less the lowest sum that there can be, as the sums of the rows.
/// Each is worked out once, when its row is fed, and serves all the rows around it.
[[nodiscard]] BitSum row_sums(Network& network, const CountingRule& rule, Signal alive, bool with_centre);

/// Replaces three terms of the lowest weight that has so many by a full adder's two; false if there are none.
bool add_three(Network& network, BitSum& sum);
/// The same for two terms and a half adder.
bool add_two(Network& network, BitSum& sum);

} // namespace lifebreak
