// With ABSENT_INTEL_GPU set to a PCI device number, this program seems to Mesa to have that GPU. It answers just enough
// of the kernel's interface for the driver to open, and with INTEL_NO_HW=1 the driver never runs anything.
#include <i915_drm.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <xf86drm.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <string>

namespace {

const char* absent_gpu_number() {
    return std::getenv("ABSENT_INTEL_GPU");
}

drmDevice* absent_gpu() {
    static std::string node = "/dev/null";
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

int answer_for_the_kernel(unsigned long request, void* data) {
    static std::atomic<std::uint32_t> last_handle = 0;
    switch (request) {
    case DRM_IOCTL_I915_GETPARAM:
        *static_cast<drm_i915_getparam*>(data)->value = 1;
        return 0;
    case DRM_IOCTL_I915_GEM_CREATE:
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
    case DRM_IOCTL_I915_QUERY:
        // As a kernel too old for queries would, so the driver uses its own tables.
        errno = EINVAL;
        return -1;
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
