#include "rules/circuit/retiming.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace lifebreak {
namespace {

/// How many rows each gate waits after its newest input has arrived. The last entry stands for the outputs.
using Lags = std::vector<int>;

/// One use of a node by another.
struct Wire {
    Signal source;
    int user = 0;

    [[nodiscard]] int delays(const Lags& lags) const { return source.age + lags[user] - lags[source.node]; }
};

/// The wires that lead to the outputs, each before those that lead to its source.
std::vector<Wire> needed_wires(std::span<const Network::Node> nodes, std::span<const Signal> outputs) {
    std::vector<Wire> wires;
    std::vector<bool> needed(nodes.size());
    const auto connect = [&](std::span<const Signal> sources, int user) {
        for (const Signal source : sources) {
            if (source.node != 0) {
                wires.push_back({source, user});
                needed[source.node] = true;
            }
        }
    };
    connect(outputs, static_cast<int>(nodes.size()));
    for (int node = static_cast<int>(nodes.size()) - 1; node > 0; --node) {
        if (needed[node]) {
            connect(nodes[node].inputs, node);
        }
    }
    return wires;
}

/// The users of a node share one chain of delays.
std::vector<int> chain_lengths(std::span<const Wire> wires, const Lags& lags) {
    std::vector<int> lengths(lags.size());
    for (const Wire& wire : wires) {
        lengths[wire.source.node] = std::max(lengths[wire.source.node], wire.delays(lags));
    }
    return lengths;
}

int delay_count(std::span<const Wire> wires, const Lags& lags) {
    const std::vector<int> lengths = chain_lengths(wires, lags);
    return std::accumulate(lengths.begin(), lengths.end(), 0);
}

/// Moves gates to earlier rows until no wire runs backwards in time; false if that cannot be done.
bool make_causal(std::span<const Wire> wires, Lags& lags) {
    for (const Wire& wire : wires) {
        lags[wire.source.node] += std::min(wire.delays(lags), 0);
    }
    return std::ranges::min(lags) >= 0;
}

/// Starts with every gate as late as possible, and shortens one chain after another while the total does not grow.
Lags lags_with_few_delays(std::span<const Network::Node> nodes, std::span<const Wire> wires) {
    Lags lags(nodes.size() + 1);
    for (const Wire& wire : wires) {
        const bool movable = nodes[wire.source.node].kind == CircuitNode::Kind::gate;
        lags[wire.source.node] = movable ? std::numeric_limits<short>::max() : 0;
    }
    make_causal(wires, lags);
    for (int node = 0; node < std::ssize(nodes); ++node) {
        const int length = chain_lengths(wires, lags)[node];
        if (length == 0) {
            continue;
        }
        Lags trial = lags;
        for (const Wire& wire : wires) {
            if (wire.source.node == node && wire.delays(lags) == length) {
                trial[wire.user] = lags[wire.user] - 1;
            }
        }
        if (make_causal(wires, trial) && delay_count(wires, trial) <= delay_count(wires, lags)) {
            lags = trial;
            node = 0;
        }
    }
    return lags;
}

} // namespace

Circuit retimed_circuit(const Network& network, std::span<const Signal> outputs, int range) {
    const auto nodes = network.nodes();
    const std::vector<Wire> wires = needed_wires(nodes, outputs);
    const Lags lags = lags_with_few_delays(nodes, wires);

    Circuit circuit{.range = range, .gates = network.gates()};
    const auto add = [&](const CircuitNode& node) {
        circuit.nodes.push_back(node);
        return static_cast<int>(circuit.nodes.size()) - 1;
    };
    // For each node: itself, and the chain of delays that it has so far.
    std::vector<std::vector<int>> chains(nodes.size());
    const auto tap = [&](Signal source, int user) {
        std::vector<int>& chain = chains[source.node];
        if (chain.empty()) {
            chain.push_back(add({.kind = CircuitNode::Kind::zero}));
        }
        const int delays = source.node == 0 ? 0 : Wire{source, user}.delays(lags);
        while (std::ssize(chain) <= delays) {
            chain.push_back(add({.kind = CircuitNode::Kind::delay, .inputs = {chain.back()}}));
        }
        return chain[delays];
    };
    for (int index = 1; index < std::ssize(nodes); ++index) {
        if (std::ranges::none_of(wires, [&](const Wire& wire) { return wire.source.node == index; })) {
            continue;
        }
        CircuitNode node{.kind = nodes[index].kind, .argument = nodes[index].argument};
        for (int position = 0; position < input_count(node.kind); ++position) {
            node.inputs[position] = tap(nodes[index].inputs[position], index);
        }
        chains[index] = {add(node)};
    }
    for (const Signal output : outputs) {
        circuit.outputs.push_back(tap(output, static_cast<int>(nodes.size())));
    }
    return circuit;
}

} // namespace lifebreak
