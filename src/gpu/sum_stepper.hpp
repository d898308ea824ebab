#pragma once

#include "gpu/pass.hpp"
#include "rules/rule.hpp"
#include "shared/step_kernels.h"

namespace lifebreak {

/// Any counting rule, by running sums, on shaders/step_sums.comp.
class SumStepper final : public DataStepper {
public:
    /// The rules must have one neighbourhood.
    SumStepper(const vulkan::Device& device, std::span<const Rule> rules, Size tile, std::uint64_t band_bytes);
    SumStepper(const vulkan::Device& device, const Rule& rule, Size world, std::uint64_t band_bytes)
        : SumStepper{device, std::span{&rule, 1}, world, band_bytes} {}

    /// The device memory that it takes.
    [[nodiscard]] static std::uint64_t bytes_for(const Rule& rule, Size world);

    [[nodiscard]] Pass pass(const DeviceGrid& from, const DeviceGrid& to) const override;

private:
    const vulkan::Device& device_;
    int range_;
    bool one_interval_;
    std::vector<shared::Segment> segment_list_;
    DeviceGrid live_cells_;
    vulkan::Buffer segments_;
    vulkan::Buffer outcomes_;
    shared::SumStepArguments arguments_{};
};

} // namespace lifebreak
