#pragma once

#include "vulkan/device.hpp"

namespace lifebreak {

/// The best Vulkan device, shared by all tests of a program. Any validation message fails the running test.
/// LIFEBREAK_TEST_DEVICE picks another device; LIFEBREAK_VALIDATE=0 is for a machine without the validation layer.
[[nodiscard]] std::shared_ptr<vulkan::Device> test_device();

} // namespace lifebreak
