#include "rules/circuit/adders.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// The sum and the carry. Short of three-input gates they start from a half adder on `b` and `c`, which is then there
/// for a row that leaves its centre out.
std::pair<Signal, Signal> full_adder(Network& network, Signal a, Signal b, Signal c) {
    if (network.gates() == GateSet::three_input) {
        const Signal sum = network.gate(gate_parity, a, b, c);
        return {sum, network.gate(gate_majority, a, b, c)};
    }
    const Signal odd = network.gate(gate_a ^ gate_b, b, c);
    const Signal sum = network.gate(gate_a ^ gate_b, odd, a);
    if (c == Signal{}) {
        return {sum, network.gate(gate_a & gate_b, a, b)};
    }
    return {sum, network.gates() == GateSet::amd_with_select
                     ? network.gate(gate_choice, odd, a, b)
                     : network.gate((gate_a & gate_b) | gate_c, odd, a, network.gate(gate_a & gate_b, b, c))};
}

/// Adds up `count` terms of one weight, two or three, and takes the oldest so that fewer have to be remembered.
bool add_alike(Network& network, BitSum& sum, int count) {
    std::ranges::stable_sort(sum, {}, [](const SumTerm& term) { return std::pair{term.weight, -term.bit.age}; });
    for (auto first = sum.begin(); sum.end() - first >= count; ++first) {
        const int weight = first->weight;
        if (first[count - 1].weight == weight) {
            const Signal a = first[0].bit;
            const Signal b = first[1].bit;
            const Signal c = count == 3 ? first[2].bit : Signal{};
            const auto [low, carry] = full_adder(network, a, b, c);
            sum.erase(first, first + count);
            sum.insert(sum.end(), {{low, weight}, {carry, 2 * weight}});
            return true;
        }
    }
    return false;
}

} // namespace

BitSum row_sums(Network& network, const CountingRule& rule, Signal alive, bool with_centre) {
    BitSum total;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        BitSum row;
        const auto include = [&](int dx) {
            const int weight = dx != 0 || dy != 0 || with_centre ? cell_weight(rule, dx, dy) : 0;
            for (int part = 1; part <= std::abs(weight); part *= 2) {
                if ((std::abs(weight) & part) != 0) {
                    const Signal cells = weight > 0 ? alive : network.gate(gate_true ^ gate_a, alive);
                    row.push_back({network.shifted(cells.earlier(rule.range - dy), dx), part});
                }
            }
        };
        // From the middle outwards, so that the sum of three cells is part of the sum of five.
        include(0);
        for (int distance = 1; distance <= rule.range; ++distance) {
            include(-distance);
            include(distance);
            add_three(network, row);
        }
        if (rule.neighbourhood != Neighbourhood::von_neumann && is_convex(rule.neighbourhood) && row.size() == 3) {
            add_alike(network, row, 2);
        }
        total.insert(total.end(), row.begin(), row.end());
    }
    return total;
}

bool add_three(Network& network, BitSum& sum) {
    return add_alike(network, sum, 3);
}

bool add_two(Network& network, BitSum& sum) {
    return add_alike(network, sum, 2);
}

} // namespace lifebreak
