// Takes its orders from the files that FaultyDriver puts in FAULT_FOLDER.
#include <vulkan/vk_layer.h>

#include <cstdlib>
#include <filesystem>
#include <limits>
#include <map>
#include <mutex>
#include <string_view>

namespace {

constexpr VkDeviceSize large_bytes = 1 << 20;

struct Device {
    VkDevice handle = VK_NULL_HANDLE;
    PFN_vkGetDeviceProcAddr next = nullptr;
    std::uint64_t submissions_left = std::numeric_limits<std::uint64_t>::max();
    VkDeviceMemory latest_large = VK_NULL_HANDLE;

    template <typename Function>
    Function below(const char* name) const {
        return reinterpret_cast<Function>(next(handle, name));
    }
};

std::recursive_mutex mutex;
PFN_vkGetInstanceProcAddr next_of_instance = nullptr;
/// By the loader's table, which a device shares with its queues.
std::map<void*, Device> devices;

Device& device_of(void* handle) {
    return devices[*static_cast<void**>(handle)];
}

std::filesystem::path order(const char* name) {
    return std::filesystem::path{std::getenv("FAULT_FOLDER")} / name;
}

/// Takes this layer's link off the chain that the loader put into a creation's arguments.
template <typename Info>
auto take_link(const void* chain, VkStructureType type) {
    auto* info = static_cast<Info*>(const_cast<void*>(chain));
    while (info->sType != type || info->function != VK_LAYER_LINK_INFO) {
        info = static_cast<Info*>(const_cast<void*>(info->pNext));
    }
    const auto* link = info->u.pLayerInfo;
    info->u.pLayerInfo = link->pNext;
    return link;
}

VkResult create_instance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* allocator, VkInstance* made) {
    const std::scoped_lock lock{mutex};
    next_of_instance = take_link<VkLayerInstanceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO)
                           ->pfnNextGetInstanceProcAddr;
    return reinterpret_cast<PFN_vkCreateInstance>(next_of_instance(nullptr, "vkCreateInstance"))(info, allocator, made);
}

VkResult create_device(VkPhysicalDevice physical, const VkDeviceCreateInfo* info,
                       const VkAllocationCallbacks* allocator, VkDevice* made) {
    const auto* link = take_link<VkLayerDeviceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    const auto create =
        reinterpret_cast<PFN_vkCreateDevice>(link->pfnNextGetInstanceProcAddr(nullptr, "vkCreateDevice"));
    const VkResult result = create(physical, info, allocator, made);
    if (result == VK_SUCCESS) {
        const std::scoped_lock lock{mutex};
        device_of(*made) = {*made, link->pfnNextGetDeviceProcAddr};
    }
    return result;
}

VkResult queue_submit(VkQueue queue, std::uint32_t count, const VkSubmitInfo* submits, VkFence fence) {
    const std::scoped_lock lock{mutex};
    if (std::filesystem::remove(order("lose"))) {
        for (auto& [table, device] : devices) {
            device.submissions_left = 0;
        }
    }
    Device& device = device_of(queue);
    if (device.submissions_left == 0) {
        return VK_ERROR_DEVICE_LOST;
    }
    --device.submissions_left;
    return device.below<PFN_vkQueueSubmit>("vkQueueSubmit")(queue, count, submits, fence);
}

VkResult allocate_memory(VkDevice handle, const VkMemoryAllocateInfo* info, const VkAllocationCallbacks* allocator,
                         VkDeviceMemory* made) {
    const std::scoped_lock lock{mutex};
    const bool large = info->allocationSize >= large_bytes;
    if (large && std::filesystem::exists(order("full"))) {
        return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    }
    Device& device = device_of(handle);
    const VkResult result = device.below<PFN_vkAllocateMemory>("vkAllocateMemory")(handle, info, allocator, made);
    device.latest_large = large ? *made : VK_NULL_HANDLE;
    return result;
}

VkResult map_memory(VkDevice handle, VkDeviceMemory memory, VkDeviceSize offset, VkDeviceSize size,
                    VkMemoryMapFlags flags, void** mapped) {
    const std::scoped_lock lock{mutex};
    Device& device = device_of(handle);
    if (memory == device.latest_large && std::filesystem::remove(order("lose-after-download"))) {
        constexpr std::uint64_t enough_to_finish_it = 10;
        device.submissions_left = enough_to_finish_it;
    }
    return device.below<PFN_vkMapMemory>("vkMapMemory")(handle, memory, offset, size, flags, mapped);
}

PFN_vkVoidFunction own_function(std::string_view name);

PFN_vkVoidFunction function_of_instance(VkInstance instance, const char* name) {
    const std::scoped_lock lock{mutex};
    const PFN_vkVoidFunction own = own_function(name);
    return own != nullptr ? own : next_of_instance(instance, name);
}

PFN_vkVoidFunction function_of_device(VkDevice handle, const char* name) {
    const std::scoped_lock lock{mutex};
    const PFN_vkVoidFunction own = own_function(name);
    return own != nullptr ? own : device_of(handle).next(handle, name);
}

PFN_vkVoidFunction own_function(std::string_view name) {
    const auto untyped = [](auto function) { return reinterpret_cast<PFN_vkVoidFunction>(function); };
    const std::map<std::string_view, PFN_vkVoidFunction> functions{
        {"vkGetInstanceProcAddr", untyped(function_of_instance)},
        {"vkGetDeviceProcAddr", untyped(function_of_device)},
        {"vkCreateInstance", untyped(create_instance)},
        {"vkCreateDevice", untyped(create_device)},
        {"vkQueueSubmit", untyped(queue_submit)},
        {"vkAllocateMemory", untyped(allocate_memory)},
        {"vkMapMemory", untyped(map_memory)}};
    return functions.contains(name) ? functions.at(name) : nullptr;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the loader looks for these names
VkResult vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface* pVersionStruct) {
    pVersionStruct->pfnGetInstanceProcAddr = function_of_instance;
    pVersionStruct->pfnGetDeviceProcAddr = function_of_device;
    return VK_SUCCESS;
}
