#include "rules/circuit.hpp"

#include "rules/circuit/adders.hpp"
#include "rules/circuit/ageing.hpp"
#include "rules/circuit/gate_search.hpp"
#include "rules/circuit/retiming.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace lifebreak {
namespace {

/// A network that has all but the gates which decide whether a cell thrives, and the function that those compute.
struct OpenNetwork {
    Network network;
    std::vector<Signal> inputs;
    PartialFunction decision;
};

Circuit completed(OpenNetwork open, const Rule& rule, int search_steps) {
    std::vector<Signal>& wires = open.inputs;
    const Netlist netlist = search_gates(open.decision, search_steps);
    for (const NetlistGate& gate : netlist.gates()) {
        const auto [a, b, c] = gate.inputs;
        wires.push_back(open.network.gate(gate.table, wires[a], wires[b], wires[c]));
    }
    return retimed_circuit(open.network, next_planes(open.network, rule, wires.back()), rule.range);
}

OpenNetwork deciding_by_table(const Rule& rule) {
    OpenNetwork open{.decision = {.inputs = 9}};
    const Signal alive = live_cells(open.network, rule);
    for (int dy = 1; dy >= -1; --dy) {
        for (int dx = 1; dx >= -1; --dx) {
            assert(block_bit(dx, dy) == 1U << open.inputs.size());
            open.inputs.push_back(open.network.shifted(alive.earlier(1 - dy), dx));
        }
    }
    for (unsigned block = 0; block < rule.table->size(); ++block) {
        open.decision.require(block, rule.table->test(block));
    }
    return open;
}

OpenNetwork deciding_by_count(const Rule& rule, Network network, const BitSum& sum, bool with_centre) {
    OpenNetwork open{.network = std::move(network), .decision = {.inputs = static_cast<int>(sum.size()) + 1}};
    open.inputs.push_back(live_cells(open.network, rule).earlier(rule.range));
    for (const SumTerm& term : sum) {
        open.inputs.push_back(term.bit);
    }
    for (unsigned combination = 0; combination < 1U << open.decision.inputs; ++combination) {
        const bool alive = (combination & 1) != 0;
        int count = alive && with_centre ? -1 : 0;
        for (std::size_t term = 0; term < sum.size(); ++term) {
            count += (combination >> (term + 1) & 1) != 0 ? sum[term].weight : 0;
        }
        if (count >= 0 && count <= neighbour_count(rule)) {
            open.decision.require(combination, (alive ? rule.survival : rule.birth).contains(count));
        }
    }
    return open;
}

/// Whether to count the cell itself, and how far to add before deciding: which is best depends on the rule.
std::vector<OpenNetwork> ways_to_count(const Rule& rule) {
    std::vector<OpenNetwork> ways;
    for (const bool with_centre : {false, true}) {
        Network network;
        BitSum sum = row_sums(network, rule, live_cells(network, rule), with_centre);
        const std::size_t most_terms = rule.range == 1 ? 5 : 6;
        do {
            if (sum.size() <= most_terms) {
                ways.push_back(deciding_by_count(rule, network, sum, with_centre));
            }
        } while (add_three(network, sum));
    }
    return ways;
}

std::tuple<int, int, int> cost_of(const Circuit& circuit) {
    int two_input_cost = 0;
    for (const CircuitNode& node : circuit.nodes) {
        two_input_cost += node.kind == CircuitNode::Kind::gate ? formula_of(node.argument).cost : 0;
    }
    return {circuit.count(CircuitNode::Kind::gate), circuit.count(CircuitNode::Kind::delay), two_input_cost};
}

} // namespace

int Circuit::count(CircuitNode::Kind kind) const {
    return static_cast<int>(std::ranges::count(nodes, kind, &CircuitNode::kind));
}

Circuit compile_circuit(const Rule& rule) {
    assert(rule.range <= max_circuit_range);
    constexpr int search_steps = 2000;
    if (rule.table) {
        return completed(deciding_by_table(rule), rule, search_steps);
    }
    std::vector<Circuit> circuits;
    for (OpenNetwork& way : ways_to_count(rule)) {
        circuits.push_back(completed(std::move(way), rule, search_steps));
    }
    return std::ranges::min(circuits, {}, cost_of);
}

} // namespace lifebreak
