#include "vulkan/device.hpp"

#include "vulkan/handles.hpp"
#include "vulkan/kernel_library.hpp"
#include "vulkan/physical_device.hpp"

#include <fmt/format.h>

namespace lifebreak::vulkan {
namespace {

struct QueuePlace {
    std::uint32_t family = 0;
    std::uint32_t index = 0;

    bool operator==(const QueuePlace&) const = default;
};

struct QueuePlan {
    QueuePlace work;
    std::optional<QueuePlace> present;
};

QueuePlan plan_queues(const vk::raii::PhysicalDevice& physical, const DeviceInfo& info,
                      std::span<const std::uint32_t> presenting) {
    using enum vk::QueueFlagBits;
    const vk::QueueFlags needed = presenting.empty() ? vk::QueueFlags{eCompute} : eCompute | eGraphics;
    const auto families = physical.getQueueFamilyProperties();
    const auto found =
        std::ranges::find(families, needed, [&](const auto& family) { return family.queueFlags & needed; });
    if (found == families.end()) {
        throw RunError(fmt::format("cannot use {}: it has no queue that can draw and compute", info.name));
    }
    const QueuePlace work{static_cast<std::uint32_t>(found - families.begin())};
    if (presenting.empty()) {
        return {work};
    }
    if (found->queueCount > 1 && std::ranges::count(presenting, work.family) > 0) {
        return {work, QueuePlace{work.family, 1}};
    }
    const auto other = std::ranges::find_if(presenting, [&](std::uint32_t family) { return family != work.family; });
    return {work, other == presenting.end() ? work : QueuePlace{*other}};
}

vk::raii::Device create_device(const Device::Handles& handles, const DeviceInfo& info, const QueuePlan& plan) {
    std::vector<const char*> extensions;
    if (plan.present) {
        extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    }
    if (info.shuffle_width > 0) {
        extensions.push_back(VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME);
    }
    if (const char* subset = "VK_KHR_portability_subset";
        has_extension(handles.physical.enumerateDeviceExtensionProperties(), subset)) {
        extensions.push_back(subset);
    }
    vk::PhysicalDeviceSubgroupSizeControlFeatures control{
        .subgroupSizeControl = handles.chooses_subgroup_width ? VK_TRUE : VK_FALSE, .computeFullSubgroups = VK_TRUE};
    const vk::PhysicalDeviceVulkan12Features features{.pNext = info.shuffle_width > 0 ? &control : nullptr,
                                                      .bufferDeviceAddress = VK_TRUE};
    const vk::PhysicalDeviceFeatures basic_features{.shaderInt64 = info.has_int64 ? VK_TRUE : VK_FALSE};
    constexpr std::array priorities{1.0F, 1.0F};
    std::vector<vk::DeviceQueueCreateInfo> queues{
        {.queueFamilyIndex = plan.work.family, .queueCount = 1, .pQueuePriorities = priorities.data()}};
    if (plan.present && plan.present->family != plan.work.family) {
        queues.push_back(queues.front());
        queues.back().queueFamilyIndex = plan.present->family;
    } else if (plan.present) {
        queues.front().queueCount = plan.present->index + 1;
    }
    return handles.physical.createDevice({.pNext = &features,
                                          .queueCreateInfoCount = static_cast<std::uint32_t>(queues.size()),
                                          .pQueueCreateInfos = queues.data(),
                                          .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
                                          .ppEnabledExtensionNames = extensions.data(),
                                          .pEnabledFeatures = &basic_features});
}

} // namespace

Device::Device(std::shared_ptr<const Instance> instance, DeviceInfo info,
               std::span<const std::uint32_t> presenting_families)
    : instance_{std::move(instance)}, info_{std::move(info)}, handles_{
                                                                  new Handles{instance_->handles().physical_devices.at(
                                                                      info_.index)}} {
    checked("opening " + info_.name, [&] {
        const QueuePlan plan = plan_queues(handles_->physical, info_, presenting_families);
        handles_->chooses_subgroup_width = can_choose_subgroup_width(handles_->physical);
        handles_->device = create_device(*handles_, info_, plan);
        const auto queue_at = [&](QueuePlace place) {
            return std::make_shared<Queue>(handles_->device, place.family, place.index);
        };
        handles_->queue = queue_at(plan.work);
        if (plan.present) {
            handles_->present_queue = plan.present == plan.work ? handles_->queue : queue_at(*plan.present);
        }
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
    handles_->queue->destroy_retired();
    const std::uint64_t untaken = info_.memory_bytes - std::min(info_.memory_bytes, allocated_bytes());
    return std::min(untaken, unspent_memory_budget(handles_->physical).value_or(untaken));
}

std::uint64_t Device::submission_count() const {
    return handles_->queue->submission_count();
}

void Device::wait_idle() const noexcept {
    handles_->queue->wait_idle();
}

std::shared_ptr<Device> open_device(std::string_view wanted, InstanceOptions options) {
    auto instance = std::make_shared<const Instance>(std::move(options));
    return std::make_shared<Device>(instance, choose_device(instance->devices(), wanted));
}

} // namespace lifebreak::vulkan
