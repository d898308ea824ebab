#include "rules/circuit/symmetry.hpp"

#include "rules/circuit/gate_search.hpp"
#include "rules/rule.hpp"

#include <bit>

namespace lifebreak {
namespace {

constexpr int cell_wire(int dx, int dy) {
    return std::countr_zero(block_bit(dx, dy));
}

/// Adds gates whose wires tell the block up to its symmetries, and have few combinations.
std::vector<int> add_standard_position(Netlist& netlist) {
    const auto gate = [&](GateTable table, int a, int b, int c) { return netlist.add({table & gate_true, {a, b, c}}); };
    const auto swap_if = [&](int condition, int& first, int& second) {
        const int old_first = first;
        first = gate(gate_choice, condition, second, first);
        second = gate(gate_parity, first, old_first, second);
    };
    constexpr int north = cell_wire(0, -1);
    constexpr int south = cell_wire(0, 1);
    constexpr int west = cell_wire(-1, 0);
    constexpr int east = cell_wire(1, 0);
    int north_west = cell_wire(-1, -1);
    int north_east = cell_wire(1, -1);
    int south_west = cell_wire(-1, 1);
    int south_east = cell_wire(1, 1);

    // Mirror so that a lone live edge of an axis lies south or east. Where the edges are alike, a corner decides.
    constexpr GateTable first_unless_alike = apply_gate(gate_choice, gate_a ^ gate_b, gate_a, gate_c);
    const int flip = gate(first_unless_alike, north, south, north_west);
    swap_if(flip, north_west, south_west);
    swap_if(flip, north_east, south_east);
    const int mirror = gate(first_unless_alike, west, east, north_west);
    swap_if(mirror, north_west, north_east);
    swap_if(mirror, south_west, south_east);

    // Three bits tell the six arrangements of the edges apart.
    const int on_both_axes = gate(gate_a & (gate_b | gate_c), gate(gate_a | gate_b, north, south, south), west, east);
    const int opposite = gate(gate_a | (gate_b & gate_c), gate(gate_a & gate_b, north, south, south), west, east);
    const int odd = gate(gate_parity, gate(gate_a ^ gate_b, north, south, south), west, east);

    // Transpose so that the upright axis has the fewer live edges. Where both have as many, a corner decides.
    const int axes_differ = gate(gate_a | (gate_b & ~gate_c), odd, opposite, on_both_axes);
    const int upright_has_more =
        gate(apply_gate(gate_choice, gate_a, gate_b & gate_c, gate_b | gate_c), on_both_axes, north, south);
    const int transpose = gate(gate_choice, axes_differ, upright_has_more, north_east);
    swap_if(transpose, north_east, south_west);
    return {cell_wire(0, 0), on_both_axes, opposite, odd, north_west, north_east, south_west, south_east};
}

} // namespace

Netlist search_isotropic_gates(const PartialFunction& function, int steps) {
    Netlist netlist{function};
    std::vector<int> wires = add_standard_position(netlist);
    PartialFunction rest{.inputs = static_cast<int>(wires.size())};
    for (unsigned block = 0; block < 1U << function.inputs; ++block) {
        unsigned combination = 0;
        for (std::size_t input = 0; input < wires.size(); ++input) {
            combination |= holds(netlist.value(wires[input]), block) ? 1U << input : 0;
        }
        rest.require(combination, holds(function.value, block));
    }
    const Netlist deciding = search_gates(rest, steps);
    for (const NetlistGate& gate : deciding.gates()) {
        const auto [a, b, c] = gate.inputs;
        wires.push_back(netlist.add({gate.table, {wires[a], wires[b], wires[c]}}));
    }
    return improve_gates(function, netlist, steps / 5);
}

} // namespace lifebreak
