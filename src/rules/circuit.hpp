#pragma once

#include "rules/gate_table.hpp"
#include "rules/rule.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace lifebreak {

/// One operation of a circuit. Its value is a whole row of bits, and its inputs are earlier nodes.
struct CircuitNode {
    enum class Kind {
        zero,
        plane, ///< bit `argument` of the states in the row being fed
        shift, ///< at column x, inputs[0] at column x + `argument`; 0 < |argument| <= range
        delay, ///< what inputs[0] was one row earlier
        gate,  ///< bit 4a + 2b + c of `argument`, where a, b and c are the inputs, as in x86's vpternlog
    };

    Kind kind = Kind::zero;
    int argument = 0;
    std::array<int, 3> inputs{};

    bool operator==(const CircuitNode&) const = default;
};

/// How many of a node's inputs count.
constexpr int input_count(CircuitNode::Kind kind) {
    using enum CircuitNode::Kind;
    return kind == gate ? 3 : kind == shift || kind == delay ? 1 : 0;
}

/// A rule as bitwise operations on rows that are fed from the top down. Once row y is fed, the outputs hold the next
/// generation of row y - range. They depend on the last 2 * range + 1 rows only, and on `range` columns to each side.
struct Circuit {
    int range = 1;
    /// Each gate is one instruction of this set.
    GateSet gates = GateSet::three_input;
    std::vector<CircuitNode> nodes;
    /// The node for each plane of the result.
    std::vector<int> outputs;

    [[nodiscard]] int count(CircuitNode::Kind kind) const;
    bool operator==(const Circuit&) const = default;
};

/// False for wide rules, which are faster with running sums, and for large trees, which are faster looked up.
[[nodiscard]] bool has_circuit(const Rule& rule);

/// For any rule that has one. No cell may be in a state that the rule lacks. Takes some milliseconds, and always gives
/// the same circuit. Only the row being fed is shifted.
[[nodiscard]] Circuit compile_circuit(const Rule& rule, GateSet gates = GateSet::three_input);

} // namespace lifebreak
