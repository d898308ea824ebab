#pragma once

#include "gpu/pass.hpp"
#include "world/space.hpp"

namespace lifebreak {

/// The workgroups that `share_of_stack` in shaders/sweep.glsl needs.
[[nodiscard]] inline std::uint64_t groups_for_stack(Size tile, std::int64_t tiles, std::int64_t rows_each) {
    return groups_for(sweep_over({0, 0, tile.width, tiles * divide_up(tile.height, rows_each)}), 1);
}

/// Steps with kernels that take the rule as data, so that it needs no compiling of its own. Given several rules, it
/// takes a grid as a stack of equally tall tiles, each a torus under one of them. They share their states and range.
class DataStepper {
public:
    DataStepper() = default;
    DataStepper(const DataStepper&) = delete;
    DataStepper& operator=(const DataStepper&) = delete;
    virtual ~DataStepper() = default;

    /// Waits for any kernel of the rule's own that passes would otherwise do without until it is compiled.
    virtual void prepare() const {}
    /// The pass is always one generation.
    [[nodiscard]] virtual Pass pass(const DeviceGrid& from, const DeviceGrid& to) const = 0;
};

/// Whether its data stepper is a SumStepper.
[[nodiscard]] bool is_summed(const Rule& rule);

/// The one that suits the rules. `tile` is a torus, or for a single rule may have dead edges.
[[nodiscard]] std::unique_ptr<DataStepper> make_data_stepper(const vulkan::Device& device, std::span<const Rule> rules,
                                                             const Space& tile);

} // namespace lifebreak
