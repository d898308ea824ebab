#pragma once

#include "gpu/gpu_engine.hpp"

namespace lifebreak {

/// The best Vulkan device, shared by all tests of a program. Any validation message fails the running test.
/// LIFEBREAK_TEST_DEVICE picks another device; LIFEBREAK_VALIDATE=0 is for a machine without the validation layer.
[[nodiscard]] std::shared_ptr<vulkan::Device> test_device();

/// The test device again, described as a small GPU of that maker, so that it gets the kernels of one.
[[nodiscard]] std::shared_ptr<vulkan::Device> posing_as_hardware(vulkan::Maker maker = vulkan::Maker::other);

[[nodiscard]] EngineFactory gpu_engines(std::shared_ptr<vulkan::Device> device, const GpuOptions& options = {});

} // namespace lifebreak
