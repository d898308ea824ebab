#pragma once

#include "gpu/data_stepper.hpp"
#include "gpu/segments.hpp"
#include "gpu/tunable_stepper.hpp"

namespace lifebreak {

/// Any counting rule, by running sums, on shaders/step_sums.comp.
class SumStepper final : public DataStepper, public TunableStepper {
public:
    /// They must be counting rules of one neighbourhood. `tile` is a torus, or for a single rule may have dead edges.
    SumStepper(const vulkan::Device& device, std::span<const Rule> rules, const Space& tile, std::uint64_t band_bytes);
    SumStepper(const vulkan::Device& device, const Rule& rule, const Space& world, std::uint64_t band_bytes)
        : SumStepper{device, std::span{&rule, 1}, world, band_bytes} {}

    /// The device memory that it takes.
    [[nodiscard]] static std::uint64_t bytes_for(const Rule& rule, const Space& world);

    [[nodiscard]] const KernelShape& shape() const override { return shape_; }
    void set_shape(const KernelShape& shape) override { shape_ = shape; }
    [[nodiscard]] bool can_take(const KernelShape& shape) const override;
    [[nodiscard]] std::vector<KernelShape> neighbours_of(const KernelShape& shape) const override;
    [[nodiscard]] std::optional<Pass> trial_pass(const KernelShape& shape, const DeviceGrid& from, const DeviceGrid& to,
                                                 Compiling compiling) const override;
    [[nodiscard]] std::string kind_of_rule() const override { return kind_of_rule_; }
    [[nodiscard]] std::string method() const override;

    [[nodiscard]] int most_strip_rows() const;

    [[nodiscard]] Pass pass(const DeviceGrid& from, const DeviceGrid& to) const override;

private:
    /// `rule` is the first of `rules`.
    SumStepper(const vulkan::Device& device, std::span<const Rule> rules, const CountingRule& rule, const Space& tile,
               std::uint64_t band_bytes);

    [[nodiscard]] int estimate_strip_rows(const CountingRule& rule, std::int64_t words) const;
    [[nodiscard]] Pass pass_in_strips(int rows, const DeviceGrid& from, const DeviceGrid& to) const;

    const vulkan::Device& device_;
    std::string kind_of_rule_;
    int margin_;
    bool one_interval_;
    bool dead_edges_;
    int weighted_planes_;
    Segments segments_;
    DeviceGrid live_cells_;
    vulkan::Buffer segment_buffer_;
    vulkan::Buffer outcomes_;
    shared::SumStepArguments arguments_{};
    KernelShape shape_;
};

} // namespace lifebreak
