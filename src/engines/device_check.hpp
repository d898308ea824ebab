#pragma once

#include "vulkan/device.hpp"

#include <optional>
#include <string>
#include <vector>

// Drivers have bugs, and a wrong cell looks like any other. So a device's kernels are checked against the CPU.
namespace lifebreak {

enum class CheckDepth {
    quick,    ///< each kind of kernel once or twice, in well under a second on a GPU
    thorough, ///< also every rule family on awkward sizes, and the shapes that tuning may choose
};

struct DeviceVerdict {
    /// The kinds of kernel that gave wrong results.
    std::vector<std::string> failed_kernels;

    [[nodiscard]] bool passed() const { return failed_kernels.empty(); }
};

/// Runs the check, and remembers the verdict for this device and driver. Throws a RunError if it cannot be finished.
DeviceVerdict check_device(const std::shared_ptr<vulkan::Device>& device, CheckDepth depth);

/// The verdict of the last check, if there was one with this driver and these shaders.
[[nodiscard]] std::optional<DeviceVerdict> remembered_verdict(const vulkan::DeviceInfo& device);

/// A sentence that names the device and what it got wrong.
[[nodiscard]] std::string describe_failure(const vulkan::DeviceInfo& device, const DeviceVerdict& verdict);

} // namespace lifebreak
