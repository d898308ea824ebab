#include "rules/circuit/network.hpp"

#include <algorithm>
#include <tuple>

namespace lifebreak {

Signal Network::plane(int index) {
    return {find_or_add({.kind = CircuitNode::Kind::plane, .argument = index})};
}

Signal Network::shifted(Signal source, int dx) {
    if (dx == 0) {
        return source;
    }
    return {find_or_add({CircuitNode::Kind::shift, dx, {Signal{source.node}}}), source.age};
}

Signal Network::gate(GateTable table, Signal a, Signal b, Signal c) {
    std::array inputs{a, b, c};
    for (int position = 0; position < 3; ++position) {
        const auto first = static_cast<int>(std::ranges::find(inputs, inputs[position]) - inputs.begin());
        table = with_input(table, position, inputs[position].node == 0 ? 0 : gate_input(first));
    }

    // One spelling for each function: the inputs that matter in order, and then the first again.
    std::vector<Signal> used;
    for (int position = 0; position < 3; ++position) {
        if (depends_on(table, position)) {
            used.push_back(inputs[position]);
        }
    }
    std::ranges::sort(used, {}, [](Signal signal) { return std::tuple{signal.age, signal.node}; });
    const auto moved = [&](Signal input) {
        return gate_input(static_cast<int>(std::ranges::find(used, input) - used.begin()));
    };
    table = gate_true & apply_gate(table, moved(a), moved(b), moved(c));
    const Signal newest = used.empty() ? Signal{} : used.front();
    if (table == 0 || table == gate_a) {
        return newest;
    }
    used.resize(3, newest);
    if (gates_ != GateSet::three_input && formula_of(table, gates_).cost > 1) {
        return formula(table, {used[0], used[1], used[2]});
    }
    std::ranges::transform(used, inputs.begin(), [&](Signal input) { return input.earlier(-newest.age); });
    return {find_or_add({CircuitNode::Kind::gate, table, inputs}), newest.age};
}

Signal Network::formula(GateTable table, const std::array<Signal, 3>& inputs) {
    const GateFormula& last = formula_of(table, gates_);
    GateTable instruction = last.instruction;
    std::array<Signal, 3> operands;
    for (int position = 0; position < 3; ++position) {
        if (const GateTable operand = last.operands[position]; operand % gate_true == 0) {
            instruction = with_input(instruction, position, operand);
        } else {
            operands[position] = gate(operand, inputs[0], inputs[1], inputs[2]);
        }
    }
    return gate(instruction, operands[0], operands[1], operands[2]);
}

int Network::find_or_add(const Node& node) {
    const auto index = static_cast<int>(std::ranges::find(nodes_, node) - nodes_.begin());
    if (index == std::ssize(nodes_)) {
        nodes_.push_back(node);
    }
    return index;
}

} // namespace lifebreak
