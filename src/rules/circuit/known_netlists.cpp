#include "rules/circuit/known_netlists.hpp"

#include "rules/circuit/fitting.hpp"

namespace lifebreak {
namespace {

struct KnownNetlist {
    GateSet set;
    int inputs;
    std::vector<NetlistGate> gates;
};

// Life, from the cell and the terms of its neighbours' sum. Each took `search_instructions` about a minute of restarts.
// clang-format off
const std::vector<KnownNetlist> known_netlists{
    {GateSet::two_input, 5, {{0x3c, {2, 1, 1}}, {0xfc, {0, 5, 5}}, {0x30, {2, 5, 5}}, {0x3c, {7, 3, 3}},
                             {0xc0, {6, 8, 8}}, {0x30, {9, 4, 4}}}},
    {GateSet::amd, 6, {{0xc0, {1, 2, 2}}, {0xec, {0, 3, 6}}, {0x96, {4, 5, 7}}, {0xfe, {0, 1, 2}},
                       {0x96, {9, 3, 6}}, {0xf8, {10, 5, 7}}, {0x3c, {11, 7, 7}}, {0xc0, {8, 12, 12}}}},
    {GateSet::amd_with_select, 6, {{0x3c, {3, 4, 4}}, {0xfe, {6, 4, 5}}, {0xc3, {2, 1, 1}}, {0xb8, {7, 0, 2}},
                                   {0xac, {6, 3, 5}}, {0xea, {8, 9, 10}}, {0x3c, {7, 11, 11}}}}};
// clang-format on

} // namespace

std::optional<Netlist> known_netlist(const PartialFunction& function, GateSet set) {
    for (const KnownNetlist& known : known_netlists) {
        if (known.set != set || known.inputs != function.inputs) {
            continue;
        }
        Netlist netlist{function};
        for (const NetlistGate& gate : known.gates) {
            netlist.add(gate);
        }
        const auto copy = copy_of(netlist, function, std::array{netlist.wire_count() - 1});
        if (copy && copy->table == gate_a) {
            return netlist;
        }
    }
    return std::nullopt;
}

} // namespace lifebreak
