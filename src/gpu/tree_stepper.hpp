#pragma once

#include "gpu/data_stepper.hpp"
#include "vulkan/shader.hpp"

namespace lifebreak {

/// Only the order of the cells is in the code, so an edited rule mostly finds its kernel compiled.
[[nodiscard]] vulkan::ShaderSource tree_kernel(const TreeLookup& lookup, bool dead_edges);

/// Any rule of range 1 whose states are more than ages, on shaders/step_tree.comp.
class GpuTreeStepper final : public DataStepper {
public:
    /// The tiles of a stack all have the first of `rules`.
    GpuTreeStepper(const vulkan::Device& device, std::span<const Rule> rules, const Space& tile)
        : GpuTreeStepper{device, tree_lookup(rules.front()), tile} {}

    [[nodiscard]] Pass pass(const DeviceGrid& from, const DeviceGrid& to) const override;

private:
    GpuTreeStepper(const vulkan::Device& device, const TreeLookup& lookup, const Space& tile);

    const vulkan::Device& device_;
    Size tile_;
    int states_;
    vulkan::Buffer entries_;
    vulkan::ShaderSource source_;
};

} // namespace lifebreak
