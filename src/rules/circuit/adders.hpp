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

/// How many cells of the neighbourhood are set in `alive`, as the sums of its rows. Each is worked out once, when its
/// row is fed, and serves all the rows around it.
[[nodiscard]] BitSum row_sums(Network& network, const CountingRule& rule, Signal alive, bool with_centre);

/// Replaces three terms of the lowest weight that has so many by a full adder's two; false if there are none.
bool add_three(Network& network, BitSum& sum);

} // namespace lifebreak
