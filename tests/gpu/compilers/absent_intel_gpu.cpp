// With ABSENT_INTEL_GPU set to a PCI device number, this program seems to Mesa to have that GPU. It answers just enough
// of the kernel's interface for the driver to open, and all work that is submitted counts as done.
#include <i915_drm.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <xf86drm.h>

#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>

namespace {

const char* absent_gpu_number() {
    return std::getenv("ABSENT_INTEL_GPU");
}

drmDevice* absent_gpu() {
    // Newer drivers map the GPU's memory from the device's file.
    static std::string node = "/dev/zero";
    static std::array<char*, DRM_NODE_MAX> nodes{node.data(), node.data(), node.data()};
    static drmPciBusInfo bus{.dev = 2};
    static drmPciDeviceInfo chip{.vendor_id = 0x8086,
                                 .device_id = static_cast<std::uint16_t>(std::stoi(absent_gpu_number(), nullptr, 16)),
                                 .revision_id = 3};
    static drmDevice device{.nodes = nodes.data(),
                            .available_nodes = 1 << DRM_NODE_RENDER,
                            .bustype = DRM_BUS_PCI,
                            .businfo = {.pci = &bus},
                            .deviceinfo = {.pci = &chip}};
    return &device;
}

template <typename Value>
Value* at_address(std::uint64_t address) {
    return std::bit_cast<Value*>(address);
}

/// One slice of three subslices with eight execution units each. For anything else the driver uses its own tables.
void answer_query(drm_i915_query_item& item) {
    const drm_i915_query_topology_info layout{.max_slices = 1,
                                              .max_subslices = 3,
                                              .max_eus_per_subslice = 8,
                                              .subslice_offset = 1,
                                              .subslice_stride = 1,
                                              .eu_offset = 2,
                                              .eu_stride = 1};
    constexpr std::array<std::uint8_t, 5> present{0b1, 0b111, 0xff, 0xff, 0xff};
    if (item.query_id != DRM_I915_QUERY_TOPOLOGY_INFO) {
        item.length = -EINVAL;
    } else if (std::exchange(item.length, sizeof layout + sizeof present) != 0) {
        std::memcpy(at_address<char>(item.data_ptr), &layout, sizeof layout);
        std::memcpy(at_address<char>(item.data_ptr) + sizeof layout, present.data(), sizeof present);
    }
}

int answer_for_the_kernel(unsigned long request, void* data) {
    static std::atomic<std::uint32_t> last_handle = 0;
    switch (request) {
    case DRM_IOCTL_VERSION: {
        auto& version = *static_cast<drm_version*>(data);
        constexpr std::string_view name = "i915";
        if (version.name != nullptr) {
            name.copy(version.name, version.name_len);
        }
        version.name_len = name.size();
        return 0;
    }
    case DRM_IOCTL_I915_GETPARAM:
        *static_cast<drm_i915_getparam*>(data)->value = 1;
        return 0;
    case DRM_IOCTL_I915_GEM_CREATE:
    case DRM_IOCTL_I915_GEM_CREATE_EXT:
        static_cast<drm_i915_gem_create*>(data)->handle = ++last_handle;
        return 0;
    case DRM_IOCTL_I915_GEM_USERPTR:
        static_cast<drm_i915_gem_userptr*>(data)->handle = ++last_handle;
        return 0;
    case DRM_IOCTL_I915_GEM_CONTEXT_CREATE:
    case DRM_IOCTL_I915_GEM_CONTEXT_CREATE_EXT:
        static_cast<drm_i915_gem_context_create*>(data)->ctx_id = ++last_handle;
        return 0;
    case DRM_IOCTL_SYNCOBJ_CREATE:
        static_cast<drm_syncobj_create*>(data)->handle = ++last_handle;
        return 0;
    case DRM_IOCTL_I915_GEM_MMAP: {
        auto& mapping = *static_cast<drm_i915_gem_mmap*>(data);
        mapping.addr_ptr = reinterpret_cast<std::uintptr_t>(
            mmap(nullptr, mapping.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        return 0;
    }
    case DRM_IOCTL_I915_GEM_CONTEXT_GETPARAM: {
        auto& parameter = *static_cast<drm_i915_gem_context_param*>(data);
        parameter.value = parameter.param == I915_CONTEXT_PARAM_GTT_SIZE ? std::uint64_t{1} << 48 : 0;
        return 0;
    }
    case DRM_IOCTL_I915_QUERY:
        answer_query(*at_address<drm_i915_query_item>(static_cast<drm_i915_query*>(data)->items_ptr));
        return 0;
    default:
        return 0;
    }
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,modernize-avoid-c-arrays): the declarations are C's
extern "C" {

int drmGetDevices2(std::uint32_t /*flags*/, drmDevicePtr devices[], int room) {
    const int count = absent_gpu_number() != nullptr ? 1 : 0;
    if (count > 0 && room > 0) {
        devices[0] = absent_gpu();
    }
    return count;
}

int drmGetDevice2(int /*file*/, std::uint32_t /*flags*/, drmDevicePtr* device) {
    return drmGetDevices2(0, device, 1) > 0 ? 0 : -ENODEV;
}

void drmFreeDevices(drmDevicePtr /*devices*/[], int /*count*/) {}

void drmFreeDevice(drmDevicePtr* /*device*/) {}

int ioctl(int file, unsigned long request, ...) noexcept {
    std::va_list arguments;
    va_start(arguments, request);
    void* data = va_arg(arguments, void*);
    va_end(arguments);
    return _IOC_TYPE(request) == DRM_IOCTL_BASE ? answer_for_the_kernel(request, data)
                                                : static_cast<int>(syscall(SYS_ioctl, file, request, data));
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name,modernize-avoid-c-arrays)
