#pragma once

#include "gpu/kernel_shape.hpp"

#include <filesystem>
#include <optional>

// Shapes found by timing, one small file for each device, kind of rule and size of world. They can always be found
// again, so a file that is damaged or cannot be written is no error.
namespace lifebreak {

using TuningFolder = std::optional<std::filesystem::path>;

template <typename Choice>
struct Tuned {
    Choice shape{};
    /// How long the search was allowed to take.
    double seconds_given = 0;
};

[[nodiscard]] std::optional<Tuned<KernelShape>> load_tuned_shape(const TuningFolder& folder,
                                                                 const ShapeProblem& problem);
void save_tuned_shape(const TuningFolder& folder, const ShapeProblem& problem, const Tuned<KernelShape>& tuned);

/// What the height of the running sums' strips is chosen for.
struct StripProblem {
    const vulkan::DeviceInfo& device;
    const Rule& rule;
    Size world;
};

[[nodiscard]] std::optional<Tuned<int>> load_tuned_strips(const TuningFolder& folder, const StripProblem& problem);
void save_tuned_strips(const TuningFolder& folder, const StripProblem& problem, const Tuned<int>& tuned);

} // namespace lifebreak
