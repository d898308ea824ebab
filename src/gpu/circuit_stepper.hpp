#pragma once

#include "gpu/kernel_shape.hpp"
#include "gpu/pass.hpp"

#include <map>
#include <optional>

namespace lifebreak {

/// Steps one rule on kernels compiled from its circuit, one for each power of two of generations.
class CircuitStepper {
public:
    CircuitStepper(const vulkan::Device& device, const Circuit& circuit, const KernelShape& shape,
                   const shared::GridAddress& layout);

    [[nodiscard]] const KernelShape& shape() const { return shape_; }

    /// Waits for the kernels that run `generations` in the fewest passes.
    void compile_for(std::uint64_t generations);

    /// The longest pass of at most `generations` whose kernel is ready. Better ones are compiled in the background.
    [[nodiscard]] std::optional<Pass> pass(const DeviceGrid& from, const DeviceGrid& to, std::uint64_t generations);

private:
    [[nodiscard]] int longest_pass_within(std::uint64_t generations) const;
    [[nodiscard]] vulkan::ShaderSource source_for(int generations) const;
    [[nodiscard]] Pass pass_of(int generations, const DeviceGrid& from, const DeviceGrid& to) const;

    const vulkan::Device& device_;
    KernelShape shape_;
    int range_;
    std::size_t operations_;
    int team_size_;
    int group_size_;
    vulkan::ShaderSource source_;
    /// By generations a pass.
    std::map<int, std::shared_ptr<const vulkan::Kernel>, std::greater<>> kernels_;
};

} // namespace lifebreak
