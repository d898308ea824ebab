#include "gpu/kernel_shape.hpp"

#include "support/cores.hpp"
#include "world/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

/// Keeps an invocation's loop far below the 65,535 turns at which lavapipe silently ends it.
constexpr int most_strip_rows = 8192;

/// The operations in the kernel's loop, which compile time grows with.
int loop_length(const KernelShape& shape, const Circuit& circuit) {
    using enum CircuitNode::Kind;
    const int operations = circuit.count(gate) + 2 * circuit.count(shift) + 1;
    return operations * shape.words / (shape.pairs ? 2 : 1) * shape.rows * shape.generations;
}

/// The registers that a GPU invocation needs, near enough: what the circuits carry, and the rows passing through.
int registers_for(const KernelShape& shape, const Circuit& circuit) {
    const int planes = static_cast<int>(circuit.outputs.size());
    const int carried = circuit.count(CircuitNode::Kind::delay) * shape.generations;
    return shape.words * (carried + planes * shape.rows + 3) + 24;
}

/// Halves whatever costs least until `fits` holds or nothing is left to halve.
template <typename Fits>
KernelShape shrunk(KernelShape shape, int fewest_words, Fits fits) {
    while (!fits(shape)) {
        if (shape.words / 2 >= fewest_words && shape.generations <= 8) {
            shape.words /= 2;
        } else if (shape.rows > 2 && shape.generations <= 8) {
            shape.rows /= 2;
        } else if (shape.generations > 1) {
            shape.generations /= 2;
        } else {
            break;
        }
    }
    return shape;
}

/// Memory is slow and registers are not the limit, so as many generations as compile in a second or two.
KernelShape software_shape(const ShapeProblem& problem) {
    const bool shuffles = problem.device.shuffle_width > 0;
    const bool large = problem.world.area() >= 1 << 20;
    const int fewest_words = shuffles ? 2 : 8;
    const KernelShape start{.shuffles = shuffles,
                            .words = large ? std::max(4, fewest_words) : fewest_words,
                            .pairs = problem.device.has_int64,
                            .rows = large && shuffles ? 4 : 2,
                            .generations = word_bits / problem.circuit.range};
    return shrunk(start, fewest_words, [&](const KernelShape& shape) {
        return loop_length(shape, problem.circuit) <= (large ? 4200 : 600);
    });
}

/// Eight generations hide the memory traffic; beyond that, registers are better spent on more subgroups at once.
KernelShape hardware_shape(const ShapeProblem& problem) {
    const bool shuffles = problem.device.shuffle_width > 0;
    // Intel's subgroups of 8 and 16 have half the registers of the other makers'.
    const int registers = problem.device.shuffle_width >= 32 ? 168 : 112;
    const KernelShape start{.shuffles = shuffles, .words = shuffles ? 4 : 6, .rows = 2, .generations = 8};
    return shrunk(start, shuffles ? 2 : 6, [&](const KernelShape& shape) {
        return registers_for(shape, problem.circuit) <= registers && is_usable(shape, problem);
    });
}

} // namespace

bool is_usable(const KernelShape& shape, const ShapeProblem& problem) {
    const auto within = [](int value, int low, int high) { return value >= low && value <= high; };
    const bool right = within(shape.words, shape.shuffles ? 1 : 3, 16) && within(shape.rows, 1, 8) &&
                       within(shape.generations, 1, word_bits / problem.circuit.range) &&
                       std::has_single_bit(static_cast<unsigned>(shape.generations)) &&
                       within(shape.strip_rows, 1, most_strip_rows) &&
                       (!shape.shuffles || problem.device.shuffle_width > 2) &&
                       (!shape.pairs || (problem.device.has_int64 && shape.words % 2 == 0));
    return right && loop_length(shape, problem.circuit) <= (problem.device.is_software() ? 5000 : 7000) &&
           (problem.device.is_software() || registers_for(shape, problem.circuit) <= 252);
}

KernelShape estimate_shape(const ShapeProblem& problem) {
    const bool software = problem.device.is_software();
    KernelShape shape = software ? software_shape(problem) : hardware_shape(problem);

    // Tall strips waste fewer rows on halos, but there must be enough strips to keep the whole device busy.
    const std::int64_t wanted = software ? 4 * usable_core_count() : 131072 / team_size_of(shape, problem.device);
    const std::int64_t across =
        divide_up(divide_up(problem.world.width, word_bits), strip_words_of(shape, problem.device, problem.world));
    const std::int64_t shortest = (software ? 8 : 4) * shape.generations * problem.circuit.range;
    shape.strip_rows = static_cast<int>(
        std::clamp<std::int64_t>(problem.world.height * across / wanted, shortest, software ? 2048 : 1024));
    return shape;
}

int team_size_of(const KernelShape& shape, const vulkan::DeviceInfo& device) {
    return shape.shuffles ? device.shuffle_width : 1;
}

int strip_words_of(const KernelShape& shape, const vulkan::DeviceInfo& device, Size world) {
    const int team_words = team_size_of(shape, device) * shape.words;
    // Shuffles go round the team, so one that holds exactly a row needs no halo.
    return shape.shuffles && world.width == team_words * word_bits ? team_words : team_words - 2;
}

std::string to_string(const KernelShape& shape) {
    return fmt::format("{} generations a pass, {} words{} by {} rows at a time, strips of {} rows, {} shuffles",
                       shape.generations, shape.words, shape.pairs ? " in pairs" : "", shape.rows, shape.strip_rows,
                       shape.shuffles ? "with" : "without");
}

} // namespace lifebreak
