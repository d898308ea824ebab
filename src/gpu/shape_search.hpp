#pragma once

#include "gpu/kernel_shape.hpp"

#include <functional>

namespace lifebreak {

/// Climbs from `start` to the usable shape with the least `cost`, starting no trial once `seconds` have passed.
[[nodiscard]] KernelShape search_shape(const ShapeProblem& problem, const KernelShape& start,
                                       const std::function<double(const KernelShape&)>& cost, double seconds);

/// The same for the height of the running sums' strips.
[[nodiscard]] int search_strip_rows(int start, int most, const std::function<double(int)>& cost, double seconds);

/// The usable shapes one move away, those that need no compiling first.
[[nodiscard]] std::vector<KernelShape> shapes_near(const KernelShape& shape, const ShapeProblem& problem);

} // namespace lifebreak
