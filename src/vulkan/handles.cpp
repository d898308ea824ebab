#include "vulkan/handles.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lifebreak::vulkan {

bool has_extension(const std::vector<vk::ExtensionProperties>& extensions, std::string_view name) {
    return std::ranges::any_of(extensions,
                               [&](const auto& extension) { return name == extension.extensionName.data(); });
}

void report_failure(const vk::SystemError& error, std::string_view doing) {
    switch (static_cast<vk::Result>(error.code().value())) {
    case vk::Result::eErrorDeviceLost:
        throw RunError(fmt::format("the Vulkan device was lost while {}: its driver reset it or crashed.", doing));
    case vk::Result::eErrorOutOfDeviceMemory:
    case vk::Result::eErrorOutOfHostMemory:
        throw RunError(fmt::format("out of memory while {}. Close other programs or choose a smaller size.", doing));
    default:
        throw RunError(fmt::format("Vulkan failed while {}: {}", doing, error.what()));
    }
}

} // namespace lifebreak::vulkan
