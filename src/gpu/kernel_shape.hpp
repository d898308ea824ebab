#pragma once

#include "rules/circuit.hpp"
#include "vulkan/instance.hpp"
#include "world/geometry.hpp"

#include <string>
#include <vector>

namespace lifebreak {

/// How shaders/step_circuit.comp is laid over a device. Every shape gives the same cells.
struct KernelShape {
    /// Whether a subgroup works as a team. Otherwise each invocation works alone, and needs at least 3 words.
    bool shuffles = true;
    /// Words of a row that an invocation holds.
    int words = 4;
    /// Whether it works on two words at once as a 64-bit integer, which only a CPU does in one instruction.
    bool pairs = false;
    /// Rows that it takes at a time.
    int rows = 2;
    /// Generations in the longest pass: a power of two, at most 32 / range.
    int generations = 8;
    /// The most rows that a strip writes.
    int strip_rows = 256;

    bool operator==(const KernelShape&) const = default;
};

/// What a shape is chosen for.
struct ShapeProblem {
    const vulkan::DeviceInfo& device;
    const Circuit& circuit;
    Size world;
};

/// Whether the shape gives the right cells, and stays within the device's registers and a bearable compile time.
[[nodiscard]] bool is_usable(const KernelShape& shape, const ShapeProblem& problem);

/// A good shape without any timing.
[[nodiscard]] KernelShape estimate_shape(const ShapeProblem& problem);

/// Invocations in a team.
[[nodiscard]] int team_size_of(const KernelShape& shape, const vulkan::DeviceInfo& device);
/// The words of a row that a team writes.
[[nodiscard]] int strip_words_of(const KernelShape& shape, const vulkan::DeviceInfo& device, Size world);

[[nodiscard]] std::string to_string(const KernelShape& shape);

} // namespace lifebreak
