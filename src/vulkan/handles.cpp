#include "vulkan/handles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak::vulkan {

vk::raii::DeviceMemory Device::Handles::allocate(const vk::MemoryRequirements& needs,
                                                 const std::vector<vk::MemoryPropertyFlags>& preferences,
                                                 const vk::MemoryAllocateFlagsInfo* flags) const {
    const vk::PhysicalDeviceMemoryProperties memory = physical.getMemoryProperties();
    for (const vk::MemoryPropertyFlags wanted : preferences) {
        for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
            if ((needs.memoryTypeBits >> type & 1U) != 0 &&
                (memory.memoryTypes[type].propertyFlags & wanted) == wanted) {
                return device.allocateMemory({.pNext = flags, .allocationSize = needs.size, .memoryTypeIndex = type});
            }
        }
    }
    throw RunError("the Vulkan device has no memory of the kind that is needed");
}

vk::raii::ShaderModule Device::Handles::load_shader(const ShaderSource& source) const {
    const std::vector<std::uint32_t> code = compile_shader(source);
    return device.createShaderModule({.codeSize = code.size() * sizeof code[0], .pCode = code.data()});
}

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
