#include "vulkan/physical_device.hpp"

#include "support/cores.hpp"
#include "vulkan/handles.hpp"

#include <fmt/format.h>

namespace lifebreak::vulkan {
namespace {

template <typename Properties>
Properties properties_of(const vk::raii::PhysicalDevice& device) {
    return device.getProperties2<vk::PhysicalDeviceProperties2, Properties>().template get<Properties>();
}

template <typename Features>
Features features_of(const vk::raii::PhysicalDevice& device) {
    return device.getFeatures2<vk::PhysicalDeviceFeatures2, Features>().template get<Features>();
}

bool offers(const vk::raii::PhysicalDevice& device, std::string_view extension) {
    return has_extension(device.enumerateDeviceExtensionProperties(), extension);
}

DeviceKind kind_of(vk::PhysicalDeviceType type) {
    switch (type) {
    case vk::PhysicalDeviceType::eDiscreteGpu:
        return DeviceKind::discrete;
    case vk::PhysicalDeviceType::eIntegratedGpu:
        return DeviceKind::integrated;
    case vk::PhysicalDeviceType::eCpu:
        return DeviceKind::software;
    default:
        return DeviceKind::other;
    }
}

Maker maker_of(std::uint32_t pci_vendor) {
    switch (pci_vendor) {
    case 0x1002:
        return Maker::amd;
    case 0x8086:
        return Maker::intel;
    case 0x10de:
        return Maker::nvidia;
    default:
        return Maker::other;
    }
}

/// Without size control a driver may run subgroups narrower than it reports, and shuffles would read nothing.
int shuffle_width_of(const vk::raii::PhysicalDevice& device) {
    if (!offers(device, VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME)) {
        return 0;
    }
    const auto subgroups = properties_of<vk::PhysicalDeviceSubgroupProperties>(device);
    const auto sizes = properties_of<vk::PhysicalDeviceSubgroupSizeControlProperties>(device);
    const auto control = features_of<vk::PhysicalDeviceSubgroupSizeControlFeatures>(device);
    const bool usable = (subgroups.supportedOperations & vk::SubgroupFeatureFlagBits::eShuffle) &&
                        (subgroups.supportedStages & vk::ShaderStageFlagBits::eCompute) &&
                        control.computeFullSubgroups == VK_TRUE &&
                        (sizes.minSubgroupSize == sizes.maxSubgroupSize || can_choose_subgroup_width(device));
    // The narrowest is the hardware's own. Wider ones share out its registers (Intel) or shuffle in halves (AMD).
    return usable ? static_cast<int>(sizes.minSubgroupSize) : 0;
}

int subgroups_at_once_on(const vk::raii::PhysicalDevice& device, DeviceKind kind) {
    std::uint32_t count = 0;
    if (offers(device, VK_NV_SHADER_SM_BUILTINS_EXTENSION_NAME)) {
        constexpr std::uint32_t schedulers_per_multiprocessor = 4;
        count = schedulers_per_multiprocessor *
                properties_of<vk::PhysicalDeviceShaderSMBuiltinsPropertiesNV>(device).shaderSMCount;
    } else if (offers(device, VK_AMD_SHADER_CORE_PROPERTIES_EXTENSION_NAME)) {
        const auto cores = properties_of<vk::PhysicalDeviceShaderCorePropertiesAMD>(device);
        count = cores.shaderEngineCount * cores.shaderArraysPerEngineCount * cores.computeUnitsPerShaderArray *
                cores.simdPerComputeUnit;
    }
    // The guesses are Intel's largest of each kind, since too many strips cost less than too few.
    const int guess = kind == DeviceKind::software ? usable_core_count() : kind == DeviceKind::discrete ? 512 : 128;
    return count > 0 ? static_cast<int>(count) : guess;
}

std::uint32_t largest_local_heap(const vk::PhysicalDeviceMemoryProperties& memory) {
    const std::span heaps{memory.memoryHeaps.data(), memory.memoryHeapCount};
    const auto rank = [](const vk::MemoryHeap& heap) {
        return std::pair{bool{heap.flags & vk::MemoryHeapFlagBits::eDeviceLocal}, heap.size};
    };
    return static_cast<std::uint32_t>(std::ranges::max_element(heaps, {}, rank) - heaps.begin());
}

} // namespace

DeviceInfo describe_device(const vk::raii::PhysicalDevice& device, int index) {
    const vk::PhysicalDeviceProperties properties = device.getProperties();
    const vk::PhysicalDeviceMemoryProperties memory = device.getMemoryProperties();
    const std::uint32_t version = properties.apiVersion;
    DeviceInfo info{.index = index,
                    .name = properties.deviceName.data(),
                    .kind = kind_of(properties.deviceType),
                    .maker = maker_of(properties.vendorID),
                    .vulkan_version = fmt::format("{}.{}.{}", VK_API_VERSION_MAJOR(version),
                                                  VK_API_VERSION_MINOR(version), VK_API_VERSION_PATCH(version)),
                    .memory_bytes = memory.memoryHeaps[largest_local_heap(memory)].size};
    if (version < VK_API_VERSION_1_2) {
        info.problem = "its driver is older than Vulkan 1.2";
        return info;
    }
    const auto driver = properties_of<vk::PhysicalDeviceDriverProperties>(device);
    info.driver = fmt::format("{} {}", driver.driverName.data(), driver.driverInfo.data());
    info.shuffle_width = shuffle_width_of(device);
    info.subgroups_at_once = subgroups_at_once_on(device, info.kind);
    // Newer lavapipe overruns its stack on joining two halves of a 64-bit integer in more than eight lanes.
    const bool joins_halves = driver.driverID != vk::DriverId::eMesaLlvmpipe || info.shuffle_width <= 8;
    info.has_int64 = device.getFeatures().shaderInt64 == VK_TRUE && joins_halves;
    if (driver.driverID == vk::DriverId::eGoogleSwiftshader) {
        info.problem =
            "SwiftShader crashes on buffer device addresses. Mesa's lavapipe is a software driver that works";
    } else if (features_of<vk::PhysicalDeviceVulkan12Features>(device).bufferDeviceAddress == VK_FALSE) {
        info.problem = "its driver lacks buffer device addresses";
    }
    return info;
}

bool can_choose_subgroup_width(const vk::raii::PhysicalDevice& device) {
    return offers(device, VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME) &&
           features_of<vk::PhysicalDeviceSubgroupSizeControlFeatures>(device).subgroupSizeControl == VK_TRUE &&
           (properties_of<vk::PhysicalDeviceSubgroupSizeControlProperties>(device).requiredSubgroupSizeStages &
            vk::ShaderStageFlagBits::eCompute);
}

std::optional<std::uint64_t> unspent_memory_budget(const vk::raii::PhysicalDevice& device) {
    if (!offers(device, VK_EXT_MEMORY_BUDGET_EXTENSION_NAME)) {
        return std::nullopt;
    }
    using Heaps = vk::PhysicalDeviceMemoryProperties2;
    using Budget = vk::PhysicalDeviceMemoryBudgetPropertiesEXT;
    const auto memory = device.getMemoryProperties2<Heaps, Budget>();
    const std::uint32_t heap = largest_local_heap(memory.get<Heaps>().memoryProperties);
    const auto& budget = memory.get<Budget>();
    return budget.heapBudget[heap] - std::min(budget.heapBudget[heap], budget.heapUsage[heap]);
}

} // namespace lifebreak::vulkan
