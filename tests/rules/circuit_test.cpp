#include "rules/circuit.hpp"
#include "rules/gate_table.hpp"
#include "rules/notation.hpp"
#include "testing/samples.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <functional>

namespace lifebreak {
namespace {

using NodeKind = CircuitNode::Kind;

/// Bit `plane` of the cell at (dx, dy) from the centre, in 64 neighbourhoods at once.
using CellBits = std::function<std::uint64_t(int plane, int dx, int dy)>;

/// A circuit unrolled over one neighbourhood. Building it fails the test if it looks outside.
class UnrolledCircuit {
public:
    explicit UnrolledCircuit(const Circuit& circuit) : circuit_{circuit} {
        for (const int output : circuit.outputs) {
            outputs_.push_back(unroll(output, 0, circuit.range));
        }
        values_.resize(steps_.size());
    }

    void run(const CellBits& cells) {
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            const auto& [node, dx, dy, inputs] = steps_[index];
            const auto& [kind, argument, unused] = circuit_.nodes[node];
            values_[index] = kind == NodeKind::plane ? cells(argument, dx, dy)
                             : kind == NodeKind::gate
                                 ? apply_gate(argument, values_[inputs[0]], values_[inputs[1]], values_[inputs[2]])
                                 : 0;
        }
    }

    [[nodiscard]] std::uint64_t output(int plane) const { return values_[outputs_.at(plane)]; }

private:
    struct Step {
        int node, dx, dy;
        std::array<int, 3> inputs;
    };

    int unroll(int index, int dx, int dy) {
        EXPECT_LE(std::max(std::abs(dx), std::abs(dy)), circuit_.range);
        const CircuitNode& node = circuit_.nodes.at(index);
        if (node.kind == NodeKind::shift || node.kind == NodeKind::delay) {
            return unroll(node.inputs[0], dx + node.argument, node.kind == NodeKind::delay ? dy - 1 : dy);
        }
        const auto known = std::ranges::find_if(
            steps_, [&](const Step& step) { return step.node == index && step.dx == dx && step.dy == dy; });
        if (known != steps_.end()) {
            return static_cast<int>(known - steps_.begin());
        }
        Step step{index, dx, dy, {}};
        for (int position = 0; position < input_count(node.kind); ++position) {
            step.inputs[position] = unroll(node.inputs[position], dx, dy);
        }
        steps_.push_back(step);
        return static_cast<int>(steps_.size()) - 1;
    }

    Circuit circuit_;
    std::vector<Step> steps_;
    std::vector<int> outputs_;
    std::vector<std::uint64_t> values_;
};

/// Bit `bit` of the numbers from `first`, a multiple of 64, to first + 63.
std::uint64_t counting_bit(unsigned first, int bit) {
    return bit < 6 ? ~(~std::uint64_t{0} / ((std::uint64_t{1} << (1 << bit)) + 1))
                   : 0 - std::uint64_t{first >> bit & 1};
}

std::uint64_t everywhere(int state, int plane) {
    return 0 - static_cast<std::uint64_t>(state >> plane & 1);
}

/// Every block around a centre in `state`. The neighbours that are not alive are in `idle_state`.
testing::AssertionResult right_on_every_block(UnrolledCircuit& circuit, const Rule& rule, const BlockTable& table,
                                              int state, int idle_state) {
    for (unsigned first = 0; first < 512; first += 64) {
        circuit.run([&](int plane, int dx, int dy) {
            const std::uint64_t alive = counting_bit(first, std::countr_zero(block_bit(dx, dy)));
            return dx == 0 && dy == 0 ? everywhere(state, plane)
                                      : (alive & everywhere(1, plane)) | (~alive & everywhere(idle_state, plane));
        });
        for (unsigned block = first; block < first + 64; ++block) {
            const bool thrives = state <= 1 && table[(block & ~centre_bit) | (state == 1 ? centre_bit : 0)];
            const int expected = thrives ? 1 : state == 0 ? 0 : (state + 1) % rule.states();
            int actual = 0;
            for (int plane = 0; plane < plane_count(rule); ++plane) {
                actual |= static_cast<int>(circuit.output(plane) >> block % 64 & 1) << plane;
            }
            if (actual != expected) {
                return testing::AssertionFailure() << rule << ": block " << block << " in state " << state << " gives "
                                                   << actual << ", not " << expected;
            }
        }
    }
    return testing::AssertionSuccess();
}

void expect_nothing_wasted(const Circuit& circuit) {
    std::vector<bool> used(circuit.nodes.size());
    for (const int output : circuit.outputs) {
        used.at(output) = true;
    }
    for (int index = static_cast<int>(circuit.nodes.size()) - 1; index >= 0; --index) {
        const CircuitNode& node = circuit.nodes[index];
        EXPECT_TRUE(used[index]);
        EXPECT_EQ(std::ranges::count(circuit.nodes, node), 1);
        for (int position = 0; position < input_count(node.kind); ++position) {
            EXPECT_LT(node.inputs[position], index);
            used.at(node.inputs[position]) = true;
        }
    }
}

void expect_right_at_range_one(const Rule& rule, GateSet gates = GateSet::three_input) {
    const Circuit circuit = compile_circuit(rule, gates);
    for (const CircuitNode& node : circuit.nodes) {
        EXPECT_TRUE(gates == GateSet::three_input || node.kind != NodeKind::gate ||
                    formula_of(node.argument, gates).cost <= 1);
    }
    expect_nothing_wasted(circuit);
    UnrolledCircuit unrolled{circuit};
    const BlockTable table = block_table(rule);
    for (int state = 0; state < rule.states(); ++state) {
        ASSERT_TRUE(right_on_every_block(unrolled, rule, table, state, state == 1 ? 0 : state));
        ASSERT_TRUE(right_on_every_block(unrolled, rule, table, state % 2, state == 1 ? 0 : state));
    }
}

TEST(Circuit, IsRightOnEveryBlockAndState) {
    Dice dice{1};
    for (const Family family : std::span{every_family}.first(6)) {
        for (int done = 0; done < 12; ++done) {
            expect_right_at_range_one(random_rule(family, dice));
        }
    }
}

constexpr std::array smaller_gate_sets{GateSet::two_input, GateSet::amd, GateSet::amd_with_select};

TEST(Circuit, IsRightInEverySetOfInstructions) {
    Dice dice{4};
    for (const GateSet gates : smaller_gate_sets) {
        for (const Family family : std::span{every_family}.first(6)) {
            for (int done = 0; done < 4; ++done) {
                expect_right_at_range_one(random_rule(family, dice), gates);
            }
        }
        for (const char* text : {"B3/S23", "B/S", "B012345678/S012345678", "B/S012345678", "B012345678/S", "B/S/C7"}) {
            expect_right_at_range_one(parse_rule(text), gates);
        }
    }
}

TEST(Circuit, IsRightForRulesThatIgnoreTheirNeighbours) {
    for (const char* text : {"B/S", "B012345678/S012345678", "B/S012345678", "B012345678/S", "B/S/C3", "B/S/C7",
                             "B012345678/S012345678/C4"}) {
        expect_right_at_range_one(parse_rule(text));
    }
}

TEST(Circuit, CountsThroughAnyNumberOfStates) {
    for (const int states : {3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 17, 31, 33, 64, 85, 127, 128, 129, 170, 255, 256}) {
        expect_right_at_range_one(CountingRule{.states = states, .neighbourhood = Neighbourhood::von_neumann});
    }
}

/// For 64 neighbourhoods that differ in their first six cells: the outcomes, given how many of the others are alive.
std::uint64_t outcomes(const CountSet& counts, int others, unsigned first_neighbours) {
    std::uint64_t result = 0;
    for (unsigned cells = 0; cells < 64; ++cells) {
        result |= std::uint64_t{counts.contains(others + std::popcount(cells & first_neighbours))} << cells;
    }
    return result;
}

TEST(Circuit, IsRightOnEveryNeighbourhoodOfRangeTwo) {
    Dice dice{2};
    using enum Neighbourhood;
    for (const auto& [shape, gates] : {std::pair{moore, GateSet::three_input},
                                       {von_neumann, GateSet::three_input},
                                       {circular, GateSet::three_input},
                                       {moore, GateSet::amd},
                                       {von_neumann, GateSet::two_input},
                                       {circular, GateSet::amd_with_select}}) {
        CountingRule rule = random_rule(Family::range_two, dice).get<CountingRule>();
        rule.states = 2;
        rule.neighbourhood = shape;
        const auto bit_of = [](int dx, int dy) { return 5 * (dy + 2) + dx + 2; };
        unsigned neighbours = 0;
        for (int dy = -2; dy <= 2; ++dy) {
            const Interval row = neighbourhood_row(rule, dy);
            neighbours |= (2U << bit_of(row.high, dy)) - (1U << bit_of(row.low, dy));
        }
        const unsigned centre = 1U << bit_of(0, 0);
        neighbours &= ~centre;
        std::vector<std::array<std::uint64_t, 2>> expected;
        for (int others = 0; others <= 24; ++others) {
            expected.push_back({outcomes(rule.birth, others, neighbours), outcomes(rule.survival, others, neighbours)});
        }

        const Circuit circuit = compile_circuit(normalized(rule), gates);
        expect_nothing_wasted(circuit);
        UnrolledCircuit unrolled{circuit};
        for (unsigned first = 0; first < 1U << 25; first += 64) {
            unrolled.run([&](int, int dx, int dy) { return counting_bit(first, bit_of(dx, dy)); });
            ASSERT_EQ(unrolled.output(0), expected[std::popcount(first & neighbours)][(first & centre) != 0]) << rule;
        }
    }
}

TEST(Circuit, OfLifeHasEightGatesAndTwoShifts) {
    const Circuit life = compile_circuit({});
    EXPECT_EQ(life.count(NodeKind::gate), 8);
    EXPECT_EQ(life.count(NodeKind::shift), 2);
    EXPECT_LE(life.count(NodeKind::delay), 6);
}

TEST(Circuit, OfLifeIsSmallInEverySetOfInstructions) {
    EXPECT_LE(compile_circuit({}, GateSet::two_input).count(NodeKind::gate), 19);
    EXPECT_LE(compile_circuit({}, GateSet::amd).count(NodeKind::gate), 14);
    EXPECT_LE(compile_circuit({}, GateSet::amd_with_select).count(NodeKind::gate), 12);
}

TEST(Circuit, OfAKnownRuleIsSmall) {
    const std::vector<std::pair<std::string, int>> most_gates{
        {"B36/S23", 9},   {"B2/S/C3", 9},     {"B2/S345/C4", 13},       {"B3/S23/C256", 24},     {"B2/S34H", 9},
        {"B2-a/S12", 19}, {"B3/S2-i34q", 33}, {"R2,C2,S6-11,B7-9", 31}, {"R2,C2,S2-4,B3,NN", 17}};
    for (const auto& [rule, gates] : most_gates) {
        EXPECT_LE(compile_circuit(parse_rule(rule)).count(NodeKind::gate), gates) << rule;
    }
}

TEST(Circuit, OfARandomRuleIsSmall) {
    struct Limits {
        Family family;
        int states, gates, delays;
    };
    Dice dice{3};
    for (const Limits limits : {Limits{Family::life_like, 2, 12, 6}, Limits{Family::life_like, 3, 14, 8},
                                Limits{Family::isotropic, 2, 50, 6}, Limits{Family::range_two, 2, 44, 18}}) {
        for (int done = 0; done < 10; ++done) {
            const Rule rule = random_rule(limits.family, dice).with_states(limits.states);
            const Circuit circuit = compile_circuit(rule);
            EXPECT_LE(circuit.count(NodeKind::gate), limits.gates) << rule;
            EXPECT_LE(circuit.count(NodeKind::delay), limits.delays) << rule;
            EXPECT_LE(circuit.count(NodeKind::shift), 2 * rule.range()) << rule;
        }
    }
}

TEST(Circuit, IsTheSameEachTime) {
    const Rule rule = parse_rule("B2-a3i/S12ek4");
    EXPECT_TRUE(compile_circuit(rule) == compile_circuit(rule));
}

TEST(GateFormula, ComputesItsTableInTheOperationsThatItClaims) {
    for (const GateSet gates : smaller_gate_sets) {
        for (GateTable table = 0; table <= gate_true; ++table) {
            const auto [instruction, operands, cost] = formula_of(table, gates);
            const auto [a, b, c] = operands;
            EXPECT_EQ(cost == 0, table == gate_a || table == gate_b || table == gate_c || table % gate_true == 0);
            if (cost > 0) {
                EXPECT_EQ(gate_true & apply_gate(instruction, a, b, c), table);
                EXPECT_EQ(cost, formula_of(a, gates).cost + formula_of(b, gates).cost + formula_of(c, gates).cost + 1);
            }
        }
    }
    EXPECT_EQ(formula_of(gate_parity).cost, 2);
    EXPECT_EQ(formula_of(gate_parity, GateSet::amd).cost, 1);
    EXPECT_EQ(formula_of(gate_majority, GateSet::amd_with_select).cost, 2);
}

} // namespace
} // namespace lifebreak
