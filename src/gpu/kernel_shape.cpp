#include "gpu/kernel_shape.hpp"

#include "world/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

int most_registers(const vulkan::DeviceInfo& device) {
    return has_narrow_subgroups(device) ? 120 : 248;
}

bool gives_right_cells(const KernelShape& shape, const ShapeProblem& problem) {
    const auto within = [](int value, int low, int high) { return value >= low && value <= high; };
    const auto doubled_up_to = [&](int value, int high) {
        return within(value, 1, high) && std::has_single_bit(static_cast<unsigned>(value));
    };
    const vulkan::DeviceInfo& device = problem.device();
    return within(shape.words, 1, 16) && within(shape.rows, 1, 8) && shape.strip_rows >= 1 &&
           doubled_up_to(shape.generations, word_bits / problem.rule().range()) && doubled_up_to(shape.vector, 4) &&
           shape.words % shape.vector == 0 &&
           (shape.vector == 1 || problem.world().width % (word_bits * shape.vector) == 0) &&
           (shape.shuffles ? device.shuffle_width > 2 : shape.words > 2 * shape.vector) &&
           (!shape.pairs || (device.has_int64 && shape.words % 2 == 0));
}

} // namespace

ShapeProblem::ShapeProblem(vulkan::DeviceInfo device, Rule rule, const Space& world)
    : device_{std::move(device)}, rule_{std::move(rule)}, world_{world} {}

const Circuit& ShapeProblem::circuit(GateSet gates) const {
    const auto known = circuits_.find(gates);
    return (known != circuits_.end() ? known : circuits_.emplace(gates, compile_circuit(rule_, gates)).first)->second;
}

std::array<GateSet, 2> gate_sets_for(const vulkan::DeviceInfo& device) {
    using enum GateSet;
    switch (device.maker) {
    case vulkan::Maker::amd:
        // Mesa 22 and 25 make two or three instructions of a select, where AMD's own compiler has bfi.
        return device.driver.find("Mesa") == std::string::npos ? std::array{amd_with_select, amd}
                                                               : std::array{amd, amd_with_select};
    case vulkan::Maker::intel:
        return {two_input, three_input};
    default:
        return {three_input, two_input};
    }
}

bool has_narrow_subgroups(const vulkan::DeviceInfo& device) {
    return device.shuffle_width < 32;
}

int loop_length(const KernelShape& shape, const ShapeProblem& problem) {
    using enum CircuitNode::Kind;
    const Circuit& circuit = problem.circuit(shape.gates);
    const int operations = circuit.count(gate) + 2 * circuit.count(shift) + 1;
    return operations * shape.words / (shape.pairs ? 2 : 1) * shape.rows * shape.generations;
}

int registers_for(const KernelShape& shape, const ShapeProblem& problem) {
    const Circuit& circuit = problem.circuit(shape.gates);
    const int carried = circuit.count(CircuitNode::Kind::delay) * shape.generations;
    const int passing = plane_count(problem.rule()) * shape.rows * (shape.prefetch ? 2 : 1);
    const int per_row_address = problem.world().width % word_bits != 0 ? 5 : 2;
    const int addresses = 24 + (has_narrow_subgroups(problem.device()) ? shape.rows * per_row_address : 0);
    const int masks = problem.has_dead_edges() ? 3 : 0;
    return shape.words * (carried + passing + masks + 2) + circuit.count(CircuitNode::Kind::gate) / 4 + addresses;
}

int most_strip_rows(const KernelShape& shape, const ShapeProblem& problem) {
    // A submission cannot be shorter than one strip, which this keeps to milliseconds on the slowest GPU.
    constexpr int most_operations = 1'500'000;
    // lavapipe silently ends a shader's loops after 65,535 turns.
    constexpr int most_turns = 8192;
    return problem.device().is_software()
               ? most_turns
               : std::min(most_turns, most_operations / std::max(loop_length(shape, problem) / shape.rows, 1));
}

bool is_usable(const KernelShape& shape, const ShapeProblem& problem) {
    const vulkan::DeviceInfo& device = problem.device();
    return gives_right_cells(shape, problem) && Strips{shape, device, {1, 1}}.words > 0 &&
           shape.strip_rows <= most_strip_rows(shape, problem) &&
           loop_length(shape, problem) <= (device.is_software() ? 5000 : 7000) &&
           (device.is_software() || registers_for(shape, problem) <= most_registers(device));
}

std::vector<KernelShape> shapes_near(const KernelShape& shape, const ShapeProblem& problem) {
    std::vector<KernelShape> shapes;
    const auto offer = [&](const auto& change) {
        KernelShape near = shape;
        change(near);
        while (near.vector > 1 && near.words % near.vector != 0) {
            near.vector /= 2;
        }
        if (near != shape && is_usable(near, problem) && near.strip_rows < 2 * problem.world().height) {
            shapes.push_back(near);
        }
    };
    const auto scale = [&](double words, double rows, double generations, double strip_rows) {
        offer([&](KernelShape& near) {
            near.words = static_cast<int>(near.words * words);
            near.rows = static_cast<int>(near.rows * rows);
            near.generations = static_cast<int>(near.generations * generations);
            // Rounded up, so that twice as many strips still cover the world.
            near.strip_rows = static_cast<int>(std::ceil(near.strip_rows * strip_rows));
        });
    };
    scale(1, 1, 1, 2);
    scale(1, 1, 1, 0.5);
    if (!problem.device().is_software()) {
        // Only a GPU can tell what its compiler makes of each.
        const auto [likely, other] = gate_sets_for(problem.device());
        offer(
            [first = likely, second = other](KernelShape& near) { near.gates = near.gates == first ? second : first; });
        offer([](KernelShape& near) { near.ramp = !near.ramp; });
    }
    // Registers and code size bound the products, so moves that keep those come before the others.
    scale(0.5, 1, 2, 1);
    scale(2, 1, 0.5, 1);
    scale(0.5, 2, 1, 1);
    scale(2, 0.5, 1, 1);
    // Narrower strips can be taller and still as many.
    scale(0.5, 1, 1, 2);
    scale(2, 1, 1, 0.5);
    scale(2, 1, 1, 1);
    scale(1, 1, 2, 1);
    scale(1, 2, 1, 1);
    offer([](KernelShape& near) { near.vector *= 2; });
    offer([](KernelShape& near) { near.vector /= 2; });
    offer([](KernelShape& near) { near.words += near.pairs ? 2 : 1; });
    offer([](KernelShape& near) { near.words -= near.pairs ? 2 : 1; });
    scale(1, 1, 0.5, 1);
    scale(1, 0.5, 1, 1);
    offer([](KernelShape& near) { near.prefetch = !near.prefetch; });
    return shapes;
}

Strips::Strips(const KernelShape& shape, const vulkan::DeviceInfo& device, Size world)
    : team_size{shape.shuffles ? device.shuffle_width : 1}, words_read{team_size * shape.words},
      // Shuffles go round the team, so one that holds exactly a row needs no halo.
      words{shape.shuffles && world.width == words_read * word_bits ? words_read : words_read - 2 * shape.vector},
      across{divide_up(divide_up(world.width, word_bits), std::max(words, 1))},
      rows{divide_up(world.height, divide_up(world.height, shape.strip_rows))}, count{across *
                                                                                      divide_up(world.height, rows)} {}

std::string to_string(const KernelShape& shape) {
    constexpr std::array gate_names{"three-input gates", "two-input gates", "AMD's gates", "AMD's gates with bfi"};
    return fmt::format("{} generations a pass, {} words{} by {} rows at a time, {}strips of {} rows, {} shuffles, "
                       "{}{}-byte loads, {}",
                       shape.generations, shape.words, shape.pairs ? " in pairs" : "", shape.rows,
                       shape.ramp ? "ramped " : "", shape.strip_rows, shape.shuffles ? "with" : "without",
                       shape.prefetch ? "early " : "", 4 * shape.vector,
                       gate_names.at(static_cast<std::size_t>(shape.gates)));
}

} // namespace lifebreak
