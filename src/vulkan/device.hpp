#pragma once

#include "vulkan/instance.hpp"

#include <atomic>
#include <memory>

namespace lifebreak::vulkan {

class KernelLibrary;

enum class DeviceUse { compute, window };

/// One Vulkan device with a single queue, which runs everything in the order it was submitted. Any thread may use it.
/// Whatever is made from a device must be destroyed before it.
class Device {
public:
    /// Defined in handles.hpp.
    struct Handles;

    Device(std::shared_ptr<const Instance> instance, DeviceInfo info, DeviceUse use = DeviceUse::compute);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    [[nodiscard]] const DeviceInfo& info() const { return info_; }
    [[nodiscard]] const std::shared_ptr<const Instance>& instance() const { return instance_; }
    [[nodiscard]] const Handles& handles() const { return *handles_; }
    [[nodiscard]] KernelLibrary& kernels() const { return *kernels_; }

    /// Device-local memory that this program has not taken yet.
    [[nodiscard]] std::uint64_t available_bytes() const;

    /// Waits for all submitted work. A lost device has none left, so this never throws.
    void wait_idle() const noexcept;

private:
    friend class Buffer;

    std::shared_ptr<const Instance> instance_;
    DeviceInfo info_;
    std::unique_ptr<Handles> handles_;
    std::unique_ptr<KernelLibrary> kernels_;
    mutable std::atomic<std::uint64_t> allocated_bytes_ = 0;
};

/// A device for work without a window; `wanted` is as for `choose_device`.
[[nodiscard]] std::shared_ptr<Device> open_device(std::string_view wanted, InstanceOptions options = {});

} // namespace lifebreak::vulkan
