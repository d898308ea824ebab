#pragma once

#include "gpu/tunable_stepper.hpp"

#include <map>

namespace lifebreak {

/// Steps one rule on kernels compiled from its circuit, one for each power of two of generations.
class CircuitStepper final : public TunableStepper {
public:
    /// The space is a torus or has dead edges, and its grids have bands of at most `band_bytes`.
    CircuitStepper(const vulkan::Device& device, const Rule& rule, const Space& space,
                   std::uint64_t band_bytes = vulkan::max_buffer_bytes);

    [[nodiscard]] const KernelShape& shape() const override { return shape_; }
    void set_shape(const KernelShape& shape) override { shape_ = shape; }
    [[nodiscard]] bool can_take(const KernelShape& shape) const override { return is_usable(shape, problem_); }
    [[nodiscard]] std::vector<KernelShape> neighbours_of(const KernelShape& shape) const override {
        return shapes_near(shape, problem_);
    }
    [[nodiscard]] std::optional<Pass> trial_pass(const KernelShape& shape, const DeviceGrid& from, const DeviceGrid& to,
                                                 Compiling compiling) const override;
    [[nodiscard]] std::string kind_of_rule() const override;
    [[nodiscard]] std::string method() const override { return to_string(shape_); }

    /// Valid until the next call.
    [[nodiscard]] const vulkan::ShaderSource& source_for(const KernelShape& shape) const;

    /// Waits for the kernels that run `generations` in the fewest passes.
    void compile_for(std::uint64_t generations);

    /// The longest pass of at most `generations` whose kernel is ready. Better ones are compiled in the background.
    [[nodiscard]] std::optional<Pass> pass(const DeviceGrid& from, const DeviceGrid& to, std::uint64_t generations);

private:
    struct ShapedKernel {
        KernelShape shape;
        std::shared_ptr<const vulkan::Kernel> kernel;
    };

    /// The shape for the longest pass of at most `generations`.
    [[nodiscard]] KernelShape shape_within(std::uint64_t generations) const;
    [[nodiscard]] std::shared_ptr<const vulkan::Kernel> kernel_for(const KernelShape& shape, Compiling compiling) const;
    [[nodiscard]] Pass pass_of(const ShapedKernel& shaped, const DeviceGrid& from, const DeviceGrid& to) const;

    const vulkan::Device& device_;
    ShapeProblem problem_;
    bool banded_;
    KernelShape shape_;
    /// By generations a pass. A kernel of an earlier shape serves until the new one is ready.
    std::map<int, ShapedKernel, std::greater<>> kernels_;
    /// Every pass asks again for a kernel that is not ready, so its source is kept.
    mutable std::optional<KernelShape> last_asked_;
    mutable vulkan::ShaderSource last_source_;
};

} // namespace lifebreak
