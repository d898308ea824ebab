#include "rules/circuit.hpp"

#include "rules/circuit/adders.hpp"
#include "rules/circuit/ageing.hpp"
#include "rules/circuit/gate_search.hpp"
#include "rules/circuit/history_gates.hpp"
#include "rules/circuit/instruction_search.hpp"
#include "rules/circuit/retiming.hpp"
#include "rules/circuit/symmetry.hpp"
#include "rules/circuit/tree_gates.hpp"
#include "rules/hensel.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace lifebreak {
namespace {

/// Each search takes some milliseconds.
constexpr int search_steps = 1000;
constexpr int instruction_search_effort = 600'000;

/// A network that has all but the gates which decide whether a cell thrives, and the function that those compute.
struct OpenNetwork {
    Network network;
    std::vector<Signal> inputs;
    PartialFunction decision;
};

Circuit completed(OpenNetwork open, const Rule& rule, Netlist netlist) {
    if (const GateSet gates = open.network.gates(); gates != GateSet::three_input) {
        netlist = search_instructions(open.decision, std::move(netlist), gates, instruction_search_effort);
    }
    std::vector<Signal>& wires = open.inputs;
    for (const NetlistGate& gate : netlist.gates()) {
        const auto [a, b, c] = gate.inputs;
        wires.push_back(open.network.gate(gate.table, wires[a], wires[b], wires[c]));
    }
    const auto* recording = rule.get_if<HistoryRule>();
    const std::vector<Signal> planes = recording != nullptr
                                           ? next_history_planes(open.network, *recording, wires.back())
                                           : next_planes(open.network, rule, wires.back());
    return retimed_circuit(open.network, planes, rule.range());
}

OpenNetwork deciding_by_table(const TableRule& rule, GateSet gates) {
    OpenNetwork open{.network = Network{gates}, .decision = {.inputs = 9}};
    const Signal alive = live_cells(open.network, rule);
    for (int dy = 1; dy >= -1; --dy) {
        for (int dx = 1; dx >= -1; --dx) {
            assert(block_bit(dx, dy) == 1U << open.inputs.size());
            open.inputs.push_back(open.network.shifted(alive.earlier(1 - dy), dx));
        }
    }
    for (unsigned block = 0; block < rule.table.size(); ++block) {
        open.decision.require(block, rule.table.test(block));
    }
    return open;
}

/// `table` says which cells thrive under `rule`.
std::vector<Circuit> table_circuits(const TableRule& table, const Rule& rule, GateSet gates) {
    const OpenNetwork open = deciding_by_table(table, gates);
    std::vector<Circuit> circuits;
    if (is_isotropic(table.table)) {
        const Netlist netlist = search_isotropic_gates(open.decision, search_steps);
        circuits.push_back(completed(open, rule, netlist));
        // Only for a simple rule can it pay to ignore the symmetry.
        constexpr std::size_t simple_gates = 36;
        if (netlist.gates().size() > simple_gates) {
            return circuits;
        }
    }
    circuits.push_back(completed(open, rule, search_gates(open.decision, search_steps)));
    return circuits;
}

OpenNetwork deciding_by_count(const CountingRule& rule, Network network, const BitSum& sum, bool with_centre) {
    OpenNetwork open{.network = std::move(network), .decision = {.inputs = static_cast<int>(sum.size()) + 1}};
    open.inputs.push_back(live_cells(open.network, rule).earlier(rule.range));
    for (const SumTerm& term : sum) {
        open.inputs.push_back(term.bit);
    }
    const Interval sums = sum_bounds(rule);
    for (unsigned combination = 0; combination < 1U << open.decision.inputs; ++combination) {
        const bool alive = (combination & 1) != 0;
        int count = sums.low - (alive && with_centre ? own_share(rule) : 0);
        for (std::size_t term = 0; term < sum.size(); ++term) {
            count += (combination >> (term + 1) & 1) != 0 ? sum[term].weight : 0;
        }
        if (count >= sums.low && count <= sums.high - own_share(rule)) {
            open.decision.require(combination, (alive ? rule.survival : rule.birth).contains(count));
        }
    }
    return open;
}

/// Offers the search one more input: whether exactly one of the last three is set. Rules that want a narrow band of
/// counts, as Life does, can use that in place of a last adder, but it is too far from any other netlist to be found.
OpenNetwork with_exactly_one(OpenNetwork open) {
    constexpr GateTable exactly_one = gate_parity & ~gate_majority;
    const PartialFunction plain = open.decision;
    const auto last = open.inputs.rbegin();
    open.inputs.push_back(open.network.gate(exactly_one, last[0], last[1], last[2]));
    open.decision = {.inputs = plain.inputs + 1};
    for (unsigned combination = 0; combination < 1U << plain.inputs; ++combination) {
        const unsigned offered = exactly_one >> (combination >> (plain.inputs - 3)) & 1U;
        if (holds(plain.care, combination)) {
            open.decision.require(combination | offered << plain.inputs, holds(plain.value, combination));
        }
    }
    return open;
}

/// Whether to count the cell itself, and how far to add before deciding: which is best depends on the rule.
std::vector<OpenNetwork> ways_to_count(const CountingRule& rule, GateSet gates) {
    std::vector<OpenNetwork> ways;
    const Interval sums = sum_bounds(rule);
    for (const bool with_centre : {false, true}) {
        if (!with_centre && weighs_centre(rule.neighbourhood)) {
            continue;
        }
        Network network{gates};
        BitSum sum = row_sums(network, rule, live_cells(network, rule), with_centre);
        // With more, the search does worse than another adder.
        const std::size_t most_terms = rule.range == 1 ? 5 : 6;
        const std::size_t ways_before = ways.size();
        do {
            std::erase_if(sum, [&](const SumTerm& term) { return term.weight > sums.high - sums.low; });
            std::ranges::stable_sort(sum, {}, &SumTerm::weight);
            if (sum.size() <= most_terms) {
                OpenNetwork way = deciding_by_count(rule, network, sum, with_centre);
                const bool three_alike = sum.size() >= 3 && sum.rbegin()[2].weight == sum.back().weight;
                ways.push_back(three_alike && !with_centre && gates == GateSet::three_input ? with_exactly_one(way)
                                                                                            : way);
            }
        } while (add_three(network, sum) || (ways.size() == ways_before && add_two(network, sum)));
        if (ways.size() == ways_before) {
            ways.push_back(deciding_by_count(rule, network, sum, with_centre));
        }
    }
    return ways;
}

/// `counts` says which cells thrive under `rule`.
std::vector<Circuit> counting_circuits(const CountingRule& counts, const Rule& rule, GateSet gates) {
    std::vector<Circuit> circuits;
    for (const OpenNetwork& way : ways_to_count(counts, gates)) {
        circuits.push_back(completed(way, rule, search_gates(way.decision, search_steps)));
    }
    return circuits;
}

/// Whether the sum, as a binary number, and the cell itself are few enough inputs for the search.
bool has_adders(const CountingRule& rule) {
    constexpr int most_range = 2;
    if (rule.range > most_range || !rule.state_weights.empty()) {
        return false;
    }
    const Interval sums = sum_bounds(rule);
    return sums.high - sums.low < 1 << (max_function_inputs - 1);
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

bool has_circuit(const Rule& rule) {
    return has_block_table(rule) || rule.visit([](const CountingRule& counting) { return has_adders(counting); },
                                               [](const TreeRule& tree) { return tree.file->has_circuit; },
                                               [](const auto& /*other*/) { return true; });
}

Circuit compile_circuit(const Rule& rule, GateSet gates) {
    assert(has_circuit(rule));
    const auto* tree = rule.get_if<TreeRule>();
    if (tree != nullptr && !has_block_table(rule)) {
        return tree_circuit(tree->file->tree, gates);
    }
    const Rule deciding = rule.palette().empty() ? rule : normalized(TableRule{.table = block_table(rule)});
    const auto* counts = deciding.get_if<CountingRule>();
    const std::vector<Circuit> circuits = counts != nullptr && has_adders(*counts)
                                              ? counting_circuits(*counts, rule, gates)
                                              : table_circuits({deciding.states(), block_table(deciding)}, rule, gates);
    return std::ranges::min(circuits, {}, cost_of);
}

} // namespace lifebreak
