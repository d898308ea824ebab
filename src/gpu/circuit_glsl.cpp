#include "gpu/circuit_glsl.hpp"

#include "rules/gate_table.hpp"

#include <fmt/core.h>

#include <array>

namespace lifebreak {
namespace {

/// With the fewest two-input operations. Compilers for devices with three-input gates fuse them again.
std::string gate_formula(GateTable table, const std::array<std::string, 3>& inputs) {
    using enum GateFormula::Operation;
    const GateFormula& formula = formula_of(table);
    if (formula.operation != none) {
        constexpr std::array symbols{"", "& ", "| ", "^ ", "& ~"};
        return fmt::format("({} {}{})", gate_formula(formula.left, inputs),
                           symbols.at(static_cast<std::size_t>(formula.operation)),
                           gate_formula(formula.right, inputs));
    }
    for (int position = 0; position < 3; ++position) {
        if (table == gate_input(position)) {
            return inputs.at(position);
        }
    }
    return table == 0 ? "0u" : "~0u";
}

std::string node_name(int node, int word) {
    return fmt::format("n{}_{}", node, word);
}

std::string shifted_word(int node, int word, int words, int dx) {
    const std::string own = node_name(node, word);
    if (dx > 0) {
        const std::string east = word + 1 < words ? node_name(node, word + 1) : "FROM_EAST(" + node_name(node, 0) + ")";
        return fmt::format("{} >> {} | {} << {}", own, dx, east, 32 - dx);
    }
    const std::string west = word > 0 ? node_name(node, word - 1) : "FROM_WEST(" + node_name(node, words - 1) + ")";
    return fmt::format("{} << {} | {} >> {}", own, -dx, west, 32 + dx);
}

/// `delay` is the node's number among the delays.
std::string node_value(const CircuitNode& node, int delay, int word, int words) {
    const auto input = [&](int which) { return node_name(node.inputs.at(which), word); };
    switch (node.kind) {
    case CircuitNode::Kind::plane:
        return fmt::format("cells[{}]", node.argument * words + word);
    case CircuitNode::Kind::shift:
        return shifted_word(node.inputs[0], word, words, node.argument);
    case CircuitNode::Kind::delay:
        return fmt::format("held[{0}]; held[{0}] = {1}", delay * words + word, input(0));
    case CircuitNode::Kind::gate:
        return gate_formula(node.argument, {input(0), input(1), input(2)});
    case CircuitNode::Kind::zero:
        break;
    }
    return "0u";
}

} // namespace

std::string circuit_glsl(const Circuit& circuit, int words) {
    std::string text = "void apply_rule(inout uint cells[PLANES * WORDS], inout uint held[DELAYS * WORDS]) {\n";
    int delay = 0;
    for (int index = 0; index < std::ssize(circuit.nodes); ++index) {
        const CircuitNode& node = circuit.nodes[index];
        for (int word = 0; word < words; ++word) {
            text += fmt::format("    uint {} = {};\n", node_name(index, word), node_value(node, delay, word, words));
        }
        delay += node.kind == CircuitNode::Kind::delay ? 1 : 0;
    }
    for (int plane = 0; plane < std::ssize(circuit.outputs); ++plane) {
        for (int word = 0; word < words; ++word) {
            text += fmt::format("    cells[{}] = {};\n", plane * words + word, node_name(circuit.outputs[plane], word));
        }
    }
    return text + "}\n";
}

} // namespace lifebreak
