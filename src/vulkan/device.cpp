#include "vulkan/device.hpp"

#include "vulkan/handles.hpp"
#include "vulkan/kernel_library.hpp"

#include <fmt/format.h>

namespace lifebreak::vulkan {
namespace {

std::uint32_t choose_queue_family(const vk::raii::PhysicalDevice& physical, const DeviceInfo& info, DeviceUse use) {
    using enum vk::QueueFlagBits;
    const vk::QueueFlags needed = use == DeviceUse::window ? eCompute | eGraphics : vk::QueueFlags{eCompute};
    const auto families = physical.getQueueFamilyProperties();
    const auto found =
        std::ranges::find(families, needed, [&](const auto& family) { return family.queueFlags & needed; });
    if (found == families.end()) {
        throw RunError(fmt::format("cannot use {}: it has no queue that can draw and compute", info.name));
    }
    return static_cast<std::uint32_t>(found - families.begin());
}

vk::raii::Device create_device(const Device::Handles& handles, const DeviceInfo& info, DeviceUse use) {
    std::vector<const char*> extensions;
    if (use == DeviceUse::window) {
        extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    }
    if (info.shuffle_width > 0) {
        extensions.push_back(VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME);
    }
    if (const char* subset = "VK_KHR_portability_subset";
        has_extension(handles.physical.enumerateDeviceExtensionProperties(), subset)) {
        extensions.push_back(subset);
    }
    vk::PhysicalDeviceSubgroupSizeControlFeatures control{.subgroupSizeControl = VK_TRUE,
                                                          .computeFullSubgroups = VK_TRUE};
    const vk::PhysicalDeviceVulkan12Features features{.pNext = info.shuffle_width > 0 ? &control : nullptr,
                                                      .bufferDeviceAddress = VK_TRUE};
    const vk::PhysicalDeviceFeatures basic_features{.shaderInt64 = info.has_int64 ? VK_TRUE : VK_FALSE};
    const float priority = 1;
    const vk::DeviceQueueCreateInfo queue{
        .queueFamilyIndex = handles.queue_family, .queueCount = 1, .pQueuePriorities = &priority};
    return handles.physical.createDevice({.pNext = &features,
                                          .queueCreateInfoCount = 1,
                                          .pQueueCreateInfos = &queue,
                                          .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
                                          .ppEnabledExtensionNames = extensions.data(),
                                          .pEnabledFeatures = &basic_features});
}

} // namespace

Device::Device(std::shared_ptr<const Instance> instance, DeviceInfo info, DeviceUse use)
    : instance_{std::move(instance)}, info_{std::move(info)}, handles_{
                                                                  new Handles{instance_->handles().physical_devices.at(
                                                                      info_.index)}} {
    checked("opening " + info_.name, [&] {
        handles_->queue_family = choose_queue_family(handles_->physical, info_, use);
        handles_->device = create_device(*handles_, info_, use);
        handles_->queue = handles_->device.getQueue(handles_->queue_family, 0);
        const vk::PushConstantRange range{.stageFlags = vk::ShaderStageFlagBits::eCompute, .size = push_constant_bytes};
        handles_->kernel_layout =
            handles_->device.createPipelineLayout({.pushConstantRangeCount = 1, .pPushConstantRanges = &range});
    });
    kernels_ = std::make_unique<KernelLibrary>(*this);
}

Device::~Device() {
    wait_idle();
}

std::uint64_t Device::available_bytes() const {
    return info_.memory_bytes - std::min(info_.memory_bytes, allocated_bytes_.load());
}

void Device::wait_idle() const noexcept {
    const std::scoped_lock lock{handles_->queue_mutex};
    handles_->queue.getDispatcher()->vkQueueWaitIdle(*handles_->queue);
}

std::shared_ptr<Device> open_device(std::string_view wanted, InstanceOptions options) {
    auto instance = std::make_shared<const Instance>(std::move(options));
    return std::make_shared<Device>(instance, choose_device(instance->devices(), wanted));
}

} // namespace lifebreak::vulkan
