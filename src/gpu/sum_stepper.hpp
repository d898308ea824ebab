#pragma once

#include "gpu/pass.hpp"
#include "gpu/segments.hpp"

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

    /// The rows that an invocation moves down: an estimate at first. Every height gives the same cells.
    [[nodiscard]] int strip_rows() const { return static_cast<int>(arguments_.strip_rows); }
    [[nodiscard]] int most_strip_rows() const;
    void set_strip_rows(int rows);

    [[nodiscard]] Pass pass(const DeviceGrid& from, const DeviceGrid& to) const override;

private:
    const vulkan::Device& device_;
    int margin_;
    bool one_interval_;
    Segments segments_;
    DeviceGrid live_cells_;
    vulkan::Buffer segment_buffer_;
    vulkan::Buffer outcomes_;
    shared::SumStepArguments arguments_{};
};

} // namespace lifebreak
