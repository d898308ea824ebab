#pragma once

#include "vulkan/instance.hpp"

#include <vulkan/vulkan_raii.hpp>

#include <optional>

// What a driver says about a device before it is opened.
namespace lifebreak::vulkan {

[[nodiscard]] DeviceInfo describe_device(const vk::raii::PhysicalDevice& device, int index);

/// Whether a compute pipeline may ask for a width of subgroup.
[[nodiscard]] bool can_choose_subgroup_width(const vk::raii::PhysicalDevice& device);

/// The device-local memory that this program could still have, given what others use. Empty if the driver cannot say.
[[nodiscard]] std::optional<std::uint64_t> unspent_memory_budget(const vk::raii::PhysicalDevice& device);

} // namespace lifebreak::vulkan
