#include "gpu/circuit_stepper.hpp"

#include "gpu/circuit_glsl.hpp"
#include "shared/step_kernels.h"
#include "vulkan/kernel_library.hpp"

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

int group_size_on(const vulkan::DeviceInfo& device) {
    // A software device runs a workgroup on one thread, so small ones share out best.
    return device.is_software() ? std::max(device.shuffle_width, 4) : 128;
}

} // namespace

CircuitStepper::CircuitStepper(const vulkan::Device& device, const Circuit& circuit, const KernelShape& shape,
                               const shared::GridAddress& layout)
    : device_{device}, shape_{shape}, range_{circuit.range}, operations_{circuit.nodes.size()},
      team_size_{team_size_of(shape, device.info())}, group_size_{group_size_on(device.info())},
      source_{"step_circuit.comp",
              {{"GROUP_SIZE", group_size_},
               {"WORDS", shape.words},
               {"PAIRS", shape.pairs ? 1 : 0},
               {"ROWS", shape.rows},
               {"RAGGED", layout.width % word_bits != 0 ? 1 : 0},
               {"BANDED", (layout.height - 1) >> layout.band_shift != 0 ? 1 : 0},
               {"PLANES", static_cast<int>(layout.planes)},
               {"RANGE", circuit.range},
               {"DELAYS", std::max(circuit.count(CircuitNode::Kind::delay), 1)}},
              circuit_glsl(circuit, shape.words, shape.pairs ? 2 : 1)} {
    if (shape.shuffles) {
        source_.constants["SUBGROUP_WIDTH"] = team_size_;
    }
}

void CircuitStepper::compile_for(std::uint64_t generations) {
    while (generations > 0) {
        const int longest = longest_pass_within(generations);
        kernels_[longest] = device_.kernels().get(source_for(longest));
        generations %= longest;
    }
}

std::optional<Pass> CircuitStepper::pass(const DeviceGrid& from, const DeviceGrid& to, std::uint64_t generations) {
    const int longest = longest_pass_within(generations);
    // The one-generation kernel compiles soonest and can run anything, so it comes first.
    const int wanted = kernels_.lower_bound(longest) == kernels_.end() ? 1 : longest;
    if (!kernels_.contains(wanted)) {
        if (auto kernel = device_.kernels().get_if_ready(source_for(wanted))) {
            kernels_[wanted] = std::move(kernel);
        }
    }
    const auto ready = kernels_.lower_bound(longest);
    return ready == kernels_.end() ? std::nullopt : std::optional{pass_of(ready->first, from, to)};
}

int CircuitStepper::longest_pass_within(std::uint64_t generations) const {
    return static_cast<int>(std::bit_floor(std::min<std::uint64_t>(generations, shape_.generations)));
}

vulkan::ShaderSource CircuitStepper::source_for(int generations) const {
    vulkan::ShaderSource source = source_;
    source.constants["GENERATIONS"] = generations;
    return source;
}

Pass CircuitStepper::pass_of(int generations, const DeviceGrid& from, const DeviceGrid& to) const {
    const Size world = from.size();
    const int team_words = team_size_ * shape_.words;
    const int strip_words = strip_words_of(shape_, device_.info(), world);
    const int halo_words = (team_words - strip_words) / 2;
    const std::int64_t across = divide_up(from.address().words_per_row, strip_words);
    const std::int64_t down = divide_up(world.height, shape_.strip_rows);
    const std::int64_t strip_rows = divide_up(world.height, down);
    const std::int64_t strips = across * divide_up(world.height, strip_rows);
    const int halo_rows = generations * range_;

    const shared::CircuitStepArguments arguments{.from = from.address(),
                                                 .to = to.address().bands,
                                                 .from_band = from.bands().front().address(),
                                                 .to_band = to.bands().front().address(),
                                                 .strips_across = static_cast<Word>(across),
                                                 .strips = static_cast<Word>(strips),
                                                 .strip_words = static_cast<Word>(strip_words),
                                                 .strip_rows = static_cast<Word>(strip_rows),
                                                 .halo_words = static_cast<Word>(halo_words),
                                                 .rows_ahead = static_cast<Word>(wrapped(-halo_rows, world.height))};
    // Loading and storing a word costs about as much as this many operations.
    constexpr std::size_t memory_work = 100;
    const auto words_read = static_cast<double>(strips * team_words * (strip_rows + 2 * halo_rows));
    return {.dispatches = {{kernels_.at(generations), arguments,
                            static_cast<std::uint64_t>(divide_up(strips * team_size_, group_size_))}},
            .generations = generations,
            .work = words_read * static_cast<double>(operations_ * generations + memory_work * from.planes())};
}

} // namespace lifebreak
