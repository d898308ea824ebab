#pragma once

#include "gpu/data_stepper.hpp"
#include "gpu/segments.hpp"
#include "gpu/sliced_sums.hpp"
#include "gpu/tunable_stepper.hpp"

namespace lifebreak {

/// Any counting rule, by running sums: on shaders/step_sums.comp, or on a SlicedKernel once that is compiled.
class SumStepper final : public DataStepper, public TunableStepper {
public:
    /// They must be counting rules of one neighbourhood. `tile` is a torus, or for a single rule may have dead edges.
    SumStepper(const vulkan::Device& device, std::span<const Rule> rules, const Space& tile, std::uint64_t band_bytes);
    SumStepper(const vulkan::Device& device, const Rule& rule, const Space& world, std::uint64_t band_bytes)
        : SumStepper{device, std::span{&rule, 1}, world, band_bytes} {}

    /// The device memory that it takes.
    [[nodiscard]] static std::uint64_t bytes_for(const Rule& rule, const Space& world);

    /// For a single rule: takes up its own kernel, if it has one and that should be quicker. Call it before tuning.
    void slice(int most_kept_words);
    /// Waits for that kernel.
    void prepare() const override;

    [[nodiscard]] const KernelShape& shape() const override { return shape_; }
    void set_shape(const KernelShape& shape) override { shape_ = shape; }
    [[nodiscard]] bool can_take(const KernelShape& shape) const override;
    [[nodiscard]] std::vector<KernelShape> neighbours_of(const KernelShape& shape) const override;
    [[nodiscard]] std::optional<Pass> trial_pass(const KernelShape& shape, const DeviceGrid& from, const DeviceGrid& to,
                                                 Compiling compiling) const override;
    [[nodiscard]] std::string kind_of_rule() const override;
    [[nodiscard]] std::string method() const override;

    [[nodiscard]] int most_strip_rows() const;

    [[nodiscard]] Pass pass(const DeviceGrid& from, const DeviceGrid& to) const override;

private:
    /// `rule` is the first of `rules`.
    SumStepper(const vulkan::Device& device, std::span<const Rule> rules, const CountingRule& rule, const Space& tile,
               std::uint64_t band_bytes);

    /// `start` is the work of starting a strip, in rows.
    [[nodiscard]] int estimate_strip_rows(double start, int most) const;
    [[nodiscard]] double data_work_per_word(int rows) const;
    [[nodiscard]] double sliced_work_per_word(const SlicedKernel& kernel, int rows) const;
    [[nodiscard]] Pass data_pass(int rows, const DeviceGrid& from, const DeviceGrid& to) const;
    [[nodiscard]] Pass pass_with(std::shared_ptr<const vulkan::Kernel> kernel, int rows, double work_each,
                                 const DeviceGrid& from, const DeviceGrid& to) const;

    const vulkan::Device& device_;
    CountingRule rule_;
    std::int64_t words_;
    int margin_;
    bool one_interval_;
    bool dead_edges_;
    int weighted_planes_;
    Segments segments_;
    DeviceGrid live_cells_;
    vulkan::Buffer segment_buffer_;
    vulkan::Buffer outcomes_;
    shared::SumStepArguments arguments_{};
    std::optional<SlicedKernel> sliced_;
    /// What the data kernel takes while the sliced one compiles.
    int data_strip_rows_ = 1;
    KernelShape shape_;
};

} // namespace lifebreak
