#include "rules/circuit/fitting.hpp"

namespace lifebreak {

NetlistGate cheapest_filling(const FittingGate& fit, GateSet set) {
    NetlistGate best = fit.gate;
    for (GateTable filling = fit.free; filling != 0; filling = (filling - 1) & fit.free) {
        if (formula_of(fit.gate.table | filling, set).cost < formula_of(best.table, set).cost) {
            best.table = fit.gate.table | filling;
        }
    }
    return best;
}

std::optional<NetlistGate> copy_of(const Netlist& netlist, const PartialFunction& goal, std::span<const int> wires) {
    for (const int wire : wires) {
        std::uint64_t same = 0;
        std::uint64_t different = 0;
        for (int word = 0; word < goal.words() && (same == 0 || different == 0); ++word) {
            same |= goal.care[word] & ~(goal.value[word] ^ netlist.value(wire)[word]);
            different |= goal.care[word] & (goal.value[word] ^ netlist.value(wire)[word]);
        }
        if (same == 0 || different == 0) {
            return NetlistGate{different == 0 ? gate_a : gate_a ^ gate_true, {wire, wire, wire}};
        }
    }
    return std::nullopt;
}

} // namespace lifebreak
