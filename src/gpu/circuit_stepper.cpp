#include "gpu/circuit_stepper.hpp"

#include "gpu/circuit_glsl.hpp"
#include "gpu/shape_estimate.hpp"
#include "shared/step_kernels.h"
#include "vulkan/kernel_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

int group_size_on(const vulkan::DeviceInfo& device) {
    // A software device runs a workgroup on one thread, so small ones share out best. A GPU's unit has four schedulers.
    return device.is_software() ? std::max(device.shuffle_width, 4) : std::clamp(4 * device.shuffle_width, 64, 128);
}

} // namespace

CircuitStepper::CircuitStepper(const vulkan::Device& device, const Rule& rule, const Space& space,
                               std::uint64_t band_bytes)
    : device_{device}, problem_{device.info(), rule, space},
      banded_{(space.size().height - 1) >> grid_layout(space.size(), plane_count(rule), band_bytes).band_shift != 0},
      shape_{estimate_shape(problem_)} {}

std::optional<Pass> CircuitStepper::trial_pass(const KernelShape& shape, const DeviceGrid& from, const DeviceGrid& to,
                                               Compiling compiling) const {
    const auto kernel = kernel_for(shape, compiling);
    return kernel ? std::optional{pass_of({shape, kernel}, from, to)} : std::nullopt;
}

std::string CircuitStepper::kind_of_rule() const {
    const Circuit& circuit = problem_.circuit(gate_sets_for(device_.info()).front());
    return fmt::format("circuit{} {} {} {} {}", problem_.has_dead_edges() ? " dead" : "", circuit.range,
                       circuit.outputs.size(), circuit.count(CircuitNode::Kind::delay),
                       std::bit_width(static_cast<unsigned>(circuit.count(CircuitNode::Kind::gate))));
}

void CircuitStepper::compile_for(std::uint64_t generations) {
    while (generations > 0) {
        const KernelShape shape = shape_within(generations);
        kernels_[shape.generations] = {shape, kernel_for(shape, Compiling::now)};
        generations %= shape.generations;
    }
}

std::optional<Pass> CircuitStepper::pass(const DeviceGrid& from, const DeviceGrid& to, std::uint64_t generations) {
    const int longest = shape_within(generations).generations;
    // The one-generation kernel compiles soonest and can run anything, so it comes first.
    const KernelShape wanted = shape_within(kernels_.lower_bound(longest) == kernels_.end() ? 1 : longest);
    if (const auto known = kernels_.find(wanted.generations);
        known == kernels_.end() || known->second.shape != wanted) {
        if (auto kernel = kernel_for(wanted, Compiling::in_background)) {
            kernels_[wanted.generations] = {wanted, std::move(kernel)};
        }
    }
    const auto ready = kernels_.lower_bound(longest);
    return ready == kernels_.end() ? std::nullopt : std::optional{pass_of(ready->second, from, to)};
}

KernelShape CircuitStepper::shape_within(std::uint64_t generations) const {
    KernelShape shape = shape_;
    shape.generations = static_cast<int>(std::bit_floor(std::min<std::uint64_t>(generations, shape_.generations)));
    return shape;
}

std::shared_ptr<const vulkan::Kernel> CircuitStepper::kernel_for(const KernelShape& shape, Compiling compiling) const {
    vulkan::KernelLibrary& kernels = device_.kernels();
    return compiling == Compiling::now ? kernels.get(source_for(shape)) : kernels.get_if_ready(source_for(shape));
}

const vulkan::ShaderSource& CircuitStepper::source_for(const KernelShape& shape) const {
    if (last_asked_ == shape) {
        return last_source_;
    }
    const Circuit& circuit = problem_.circuit(shape.gates);
    last_source_ = {"step_circuit.comp",
                    {{"GROUP_SIZE", group_size_on(device_.info())},
                     {"WORDS", shape.words},
                     {"PAIRS", shape.pairs},
                     {"VECTOR", shape.vector},
                     {"ROWS", shape.rows},
                     {"PREFETCH", shape.prefetch},
                     {"RAMP", shape.ramp},
                     {"GENERATIONS", shape.generations},
                     {"INT64", device_.info().has_int64},
                     {"RAGGED", problem_.world().width % word_bits != 0},
                     {"BANDED", banded_},
                     {"DEAD", problem_.has_dead_edges()},
                     {"PLANES", plane_count(problem_.rule())},
                     {"RANGE", circuit.range},
                     {"DELAYS", std::max(circuit.count(CircuitNode::Kind::delay), 1)}},
                    circuit_glsl(circuit, shape.words, shape.pairs ? 2 : 1)};
    if (shape.shuffles) {
        last_source_.constants["SUBGROUP_WIDTH"] = device_.info().shuffle_width;
    }
    last_asked_ = shape;
    return last_source_;
}

Pass CircuitStepper::pass_of(const ShapedKernel& shaped, const DeviceGrid& from, const DeviceGrid& to) const {
    const KernelShape& shape = shaped.shape;
    const Strips strips{shape, device_.info(), from.size()};
    const int halo_rows = shape.generations * problem_.rule().range();
    const shared::CircuitStepArguments arguments{
        .from = from.address(),
        .to = to.address().bands,
        .from_band = from.bands().front().address(),
        .to_band = to.bands().front().address(),
        .strips_across = static_cast<Word>(strips.across),
        .strips = static_cast<Word>(strips.count),
        .strip_words = static_cast<Word>(strips.words),
        .strip_rows = static_cast<Word>(strips.rows),
        .halo_words = static_cast<Word>((strips.words_read - strips.words) / 2),
        .rows_ahead = static_cast<Word>(wrapped(-halo_rows, from.size().height))};
    // Loading and storing a word costs about as much as this many operations.
    constexpr std::size_t memory_work = 100;
    const auto words_read = static_cast<double>(strips.count * strips.words_read * (strips.rows + 2 * halo_rows));
    const std::size_t work_per_word =
        problem_.circuit(shape.gates).nodes.size() * shape.generations + memory_work * from.planes();
    const std::uint64_t groups = divide_up(strips.count * strips.team_size, group_size_on(device_.info()));
    return {{{shaped.kernel, arguments, groups, words_read * static_cast<double>(work_per_word)}}, shape.generations};
}

} // namespace lifebreak
