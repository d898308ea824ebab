#pragma once

#include "gpu/device_grid.hpp"
#include "vulkan/kernel.hpp"

#include <vector>

namespace lifebreak {

/// The dispatches that read one grid and write its cells, some generations later, into another.
struct Pass {
    std::vector<vulkan::Dispatch> dispatches;
    int generations = 1;
    /// A rough count of the operations on words, by which submissions are sized.
    double work = 0;
};

/// Steps one rule with kernels that take it as data, so that it needs no compiling of its own.
class DataStepper {
public:
    DataStepper() = default;
    DataStepper(const DataStepper&) = delete;
    DataStepper& operator=(const DataStepper&) = delete;
    virtual ~DataStepper() = default;

    /// One generation.
    [[nodiscard]] virtual Pass pass(const DeviceGrid& from, const DeviceGrid& to) const = 0;
};

} // namespace lifebreak
