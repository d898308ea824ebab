#pragma once

#include "gpu/device_grid.hpp"
#include "vulkan/kernel.hpp"

#include <vector>

namespace lifebreak {

/// The dispatches that read one grid and write its cells, some generations later, into another.
struct Pass {
    std::vector<vulkan::Dispatch> dispatches;
    int generations = 1;
};

} // namespace lifebreak
