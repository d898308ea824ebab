// Takes its orders from the files that FaultyDriver puts in FAULT_FOLDER.
#include "miscompile.hpp"

#include <vulkan/vk_layer.h>

#include <algorithm>
#include <condition_variable>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <map>
#include <mutex>
#include <vector>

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
std::condition_variable_any submitted;
std::uint64_t submissions = 0;
/// The driver's functions for physical devices, which are the same in every instance.
std::map<std::string_view, PFN_vkVoidFunction> physical_functions;
PFN_vkGetInstanceProcAddr next_of_instance = nullptr;
/// By the loader's table, which a device shares with its queues.
std::map<void*, Device> devices;

Device& device_of(void* handle) {
    return devices[*static_cast<void**>(handle)];
}

std::filesystem::path order(const char* name) {
    return std::filesystem::path{std::getenv("FAULT_FOLDER")} / name;
}

bool ordered(const char* name) {
    return std::filesystem::exists(order(name));
}

template <typename Function>
Function physical_function(std::string_view name) {
    const std::scoped_lock lock{mutex};
    return reinterpret_cast<Function>(physical_functions.at(name));
}

template <typename Structure>
Structure* find_in_chain(void* chain, VkStructureType type) {
    auto* link = static_cast<VkBaseOutStructure*>(chain);
    while (link != nullptr && link->sType != type) {
        link = link->pNext;
    }
    return reinterpret_cast<Structure*>(link);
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
    const auto create = reinterpret_cast<PFN_vkCreateInstance>(next_of_instance(nullptr, "vkCreateInstance"));
    const VkResult result = create(info, allocator, made);
    for (const char* name :
         {"vkGetPhysicalDeviceProperties", "vkGetPhysicalDeviceProperties2", "vkGetPhysicalDeviceMemoryProperties2",
          "vkGetPhysicalDeviceQueueFamilyProperties", "vkEnumerateDeviceExtensionProperties"}) {
        if (result == VK_SUCCESS) {
            physical_functions[name] = next_of_instance(*made, name);
        }
    }
    return result;
}

void get_properties(VkPhysicalDevice physical, VkPhysicalDeviceProperties* properties) {
    physical_function<PFN_vkGetPhysicalDeviceProperties>("vkGetPhysicalDeviceProperties")(physical, properties);
    if (ordered("hardware")) {
        properties->deviceType = VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
    }
}

void get_properties_2(VkPhysicalDevice physical, VkPhysicalDeviceProperties2* properties) {
    physical_function<PFN_vkGetPhysicalDeviceProperties2>("vkGetPhysicalDeviceProperties2")(physical, properties);
    auto* driver = find_in_chain<VkPhysicalDeviceDriverProperties>(properties,
                                                                   VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES);
    if (driver != nullptr && ordered("swiftshader")) {
        driver->driverID = VK_DRIVER_ID_GOOGLE_SWIFTSHADER;
    }
}

VkResult list_extensions(VkPhysicalDevice physical, const char* layer, std::uint32_t* count,
                         VkExtensionProperties* extensions) {
    const auto list =
        physical_function<PFN_vkEnumerateDeviceExtensionProperties>("vkEnumerateDeviceExtensionProperties");
    const std::uint32_t room = *count;
    const VkResult result = list(physical, layer, count, extensions);
    if (ordered("budget") && extensions == nullptr) {
        ++*count;
    } else if (ordered("budget") && *count < room) {
        extensions[(*count)++] = {VK_EXT_MEMORY_BUDGET_EXTENSION_NAME, 1};
    }
    return result;
}

void get_memory_properties(VkPhysicalDevice physical, VkPhysicalDeviceMemoryProperties2* memory) {
    physical_function<PFN_vkGetPhysicalDeviceMemoryProperties2>("vkGetPhysicalDeviceMemoryProperties2")(physical,
                                                                                                        memory);
    auto* budget = find_in_chain<VkPhysicalDeviceMemoryBudgetPropertiesEXT>(
        memory, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT);
    if (budget != nullptr && ordered("budget")) {
        std::ranges::fill(budget->heapBudget, 9'000'000);
        std::ranges::fill(budget->heapUsage, 1'000'000);
    }
}

void get_queue_families(VkPhysicalDevice physical, std::uint32_t* count, VkQueueFamilyProperties* families) {
    physical_function<PFN_vkGetPhysicalDeviceQueueFamilyProperties>("vkGetPhysicalDeviceQueueFamilyProperties")(
        physical, count, families);
    if (families != nullptr && ordered("second-queue")) {
        families->queueCount = 2;
    }
}

/// The second queue is the first again, and the layer's mutex keeps their users apart.
void get_queue(VkDevice handle, std::uint32_t family, std::uint32_t index, VkQueue* queue) {
    const std::scoped_lock lock{mutex};
    device_of(handle).below<PFN_vkGetDeviceQueue>("vkGetDeviceQueue")(handle, family,
                                                                      ordered("second-queue") ? 0 : index, queue);
}

VkResult create_device(VkPhysicalDevice physical, const VkDeviceCreateInfo* info,
                       const VkAllocationCallbacks* allocator, VkDevice* made) {
    const auto* link = take_link<VkLayerDeviceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    const auto create =
        reinterpret_cast<PFN_vkCreateDevice>(link->pfnNextGetInstanceProcAddr(nullptr, "vkCreateDevice"));
    VkDeviceCreateInfo wanted = *info;
    VkDeviceQueueCreateInfo queues = *info->pQueueCreateInfos;
    if (ordered("second-queue")) {
        queues.queueCount = 1;
        wanted.pQueueCreateInfos = &queues;
    }
    const VkResult result = create(physical, &wanted, allocator, made);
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
    ++submissions;
    submitted.notify_all();
    return device.below<PFN_vkQueueSubmit>("vkQueueSubmit")(queue, count, submits, fence);
}

VkResult queue_present(VkQueue queue, const VkPresentInfoKHR* info) {
    std::unique_lock lock{mutex};
    if (std::filesystem::remove(order("block-present")) &&
        submitted.wait_for(lock, std::chrono::minutes{1},
                           [enough = submissions + 20] { return submissions >= enough; })) {
        const std::ofstream proof{order("unblocked")};
    }
    return device_of(queue).below<PFN_vkQueuePresentKHR>("vkQueuePresentKHR")(queue, info);
}

VkResult queue_wait_idle(VkQueue queue) {
    const std::scoped_lock lock{mutex};
    return device_of(queue).below<PFN_vkQueueWaitIdle>("vkQueueWaitIdle")(queue);
}

VkResult create_shader(VkDevice handle, const VkShaderModuleCreateInfo* info, const VkAllocationCallbacks* allocator,
                       VkShaderModule* made) {
    std::vector spirv(info->pCode, info->pCode + info->codeSize / sizeof *info->pCode);
    if (std::string function; std::ifstream{order("miscompile")} >> function) {
        miscompile(spirv, function);
    }
    VkShaderModuleCreateInfo changed = *info;
    changed.pCode = spirv.data();
    const std::scoped_lock lock{mutex};
    return device_of(handle).below<PFN_vkCreateShaderModule>("vkCreateShaderModule")(handle, &changed, allocator, made);
}

VkResult allocate_memory(VkDevice handle, const VkMemoryAllocateInfo* info, const VkAllocationCallbacks* allocator,
                         VkDeviceMemory* made) {
    const std::scoped_lock lock{mutex};
    const bool large = info->allocationSize >= large_bytes;
    if (large && ordered("full")) {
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
        {"vkGetPhysicalDeviceProperties", untyped(get_properties)},
        {"vkGetPhysicalDeviceProperties2", untyped(get_properties_2)},
        {"vkGetPhysicalDeviceMemoryProperties2", untyped(get_memory_properties)},
        {"vkGetPhysicalDeviceQueueFamilyProperties", untyped(get_queue_families)},
        {"vkEnumerateDeviceExtensionProperties", untyped(list_extensions)},
        {"vkGetDeviceQueue", untyped(get_queue)},
        {"vkQueueSubmit", untyped(queue_submit)},
        {"vkQueuePresentKHR", untyped(queue_present)},
        {"vkQueueWaitIdle", untyped(queue_wait_idle)},
        {"vkCreateShaderModule", untyped(create_shader)},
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
