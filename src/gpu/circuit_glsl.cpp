#include "gpu/circuit_glsl.hpp"

#include "rules/gate_table.hpp"

#include <fmt/format.h>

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
    return table == 0 ? "Bits(0)" : "~Bits(0)";
}

std::string node_name(int node, int at) {
    return fmt::format("n{}_{}", node, at);
}

/// Spells a circuit on values of 32 or 64 bits.
class CircuitWriter {
public:
    CircuitWriter(int words, int words_per_value)
        : words_per_value_{words_per_value}, values_{words / words_per_value} {}

    [[nodiscard]] std::string write(const Circuit& circuit) const {
        std::string text = "void apply_rule(inout uint cells[PLANES * WORDS], inout Bits held[HELD_VALUES]) {\n";
        int delay = 0;
        for (int index = 0; index < std::ssize(circuit.nodes); ++index) {
            const CircuitNode& node = circuit.nodes[index];
            for (int at = 0; at < values_; ++at) {
                text += fmt::format("    Bits {} = {};\n", node_name(index, at), value_of(node, delay, at));
            }
            delay += node.kind == CircuitNode::Kind::delay ? 1 : 0;
        }
        for (int plane = 0; plane < std::ssize(circuit.outputs); ++plane) {
            for (int at = 0; at < values_; ++at) {
                text += fmt::format("    PUT_BITS(cells, {}, {});\n", plane * values_ + at,
                                    node_name(circuit.outputs[plane], at));
            }
        }
        return text + "}\n";
    }

private:
    /// `delay` is the node's number among the delays.
    [[nodiscard]] std::string value_of(const CircuitNode& node, int delay, int at) const {
        const auto input = [&](int which) { return node_name(node.inputs.at(which), at); };
        switch (node.kind) {
        case CircuitNode::Kind::plane:
            return fmt::format("GET_BITS(cells, {})", node.argument * values_ + at);
        case CircuitNode::Kind::shift:
            return shifted(node.inputs[0], at, node.argument);
        case CircuitNode::Kind::delay:
            return fmt::format("held[{0}]; held[{0}] = {1}", delay * values_ + at, input(0));
        case CircuitNode::Kind::gate:
            return gate_formula(node.argument, {input(0), input(1), input(2)});
        case CircuitNode::Kind::zero:
            break;
        }
        return "Bits(0)";
    }

    [[nodiscard]] std::string shifted(int node, int at, int dx) const {
        const int bits = 32 * words_per_value_;
        const std::string own = node_name(node, at);
        if (dx > 0) {
            const std::string east =
                at + 1 < values_ ? node_name(node, at + 1) : "FROM_EAST(" + node_name(node, 0) + ")";
            return fmt::format("{} >> {} | {} << {}", own, dx, east, bits - dx);
        }
        const std::string west = at > 0 ? node_name(node, at - 1) : "FROM_WEST(" + node_name(node, values_ - 1) + ")";
        return fmt::format("{} << {} | {} >> {}", own, -dx, west, bits + dx);
    }

    int words_per_value_;
    int values_;
};

} // namespace

std::string circuit_glsl(const Circuit& circuit, int words, int words_per_value) {
    return CircuitWriter{words, words_per_value}.write(circuit);
}

} // namespace lifebreak
