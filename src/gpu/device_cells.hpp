#pragma once

#include "gpu/device_grid.hpp"

namespace lifebreak {

/// A world in a Vulkan device's memory.
class DeviceCells {
public:
    [[nodiscard]] virtual const std::shared_ptr<vulkan::Device>& device() const = 0;

    /// For the thread that drives the engine to run kernels of its own on. Stepping the world or setting its rule may
    /// change which grid this is.
    [[nodiscard]] virtual const DeviceGrid& cells() const = 0;

    /// The same, for kernels that write to it.
    [[nodiscard]] virtual const DeviceGrid& cells_to_change() = 0;

    /// For any thread, even in the middle of a step: work that `submit` puts on the device's queue sees one whole
    /// generation in the grid that it is given. Stepping waits meanwhile, so `submit` should not wait for the device.
    virtual void with_cells(const std::function<void(const DeviceGrid&)>& submit) const = 0;

protected:
    ~DeviceCells() = default;
};

} // namespace lifebreak
