#pragma once

#include "gpu/kernel_shape.hpp"

#include <filesystem>
#include <optional>

// Shapes found by timing, one small file for each device, size of circuit and size of world. They can always be found
// again, so a file that is damaged or cannot be written is no error.
namespace lifebreak {

struct TunedShape {
    KernelShape shape;
    /// How long the search was allowed to take.
    double seconds_given = 0;
};

[[nodiscard]] std::optional<TunedShape> load_tuned_shape(const std::optional<std::filesystem::path>& folder,
                                                         const ShapeProblem& problem);
void save_tuned_shape(const std::optional<std::filesystem::path>& folder, const ShapeProblem& problem,
                      const TunedShape& tuned);

} // namespace lifebreak
