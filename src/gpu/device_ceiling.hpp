#pragma once

#include "vulkan/device.hpp"

namespace lifebreak {

/// Three-input logic operations on single bits that the device does in a second, with nothing but registers involved.
[[nodiscard]] double measure_logic_ceiling(const vulkan::Device& device);

} // namespace lifebreak
