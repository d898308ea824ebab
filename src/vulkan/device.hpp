#pragma once

#include "vulkan/instance.hpp"

#include <atomic>
#include <memory>

namespace lifebreak::vulkan {

class KernelLibrary;

/// One Vulkan device, which runs all work on one queue in the order it was submitted. Any thread may use it.
/// Whatever is made from a device must be destroyed before it.
class Device {
public:
    /// Defined in handles.hpp.
    struct Handles;

    /// A device for a window is given the queue families that can present in it.
    Device(std::shared_ptr<const Instance> instance, DeviceInfo info,
           std::span<const std::uint32_t> presenting_families = {});
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    [[nodiscard]] const DeviceInfo& info() const { return info_; }
    [[nodiscard]] const std::shared_ptr<const Instance>& instance() const { return instance_; }
    [[nodiscard]] const Handles& handles() const { return *handles_; }
    [[nodiscard]] KernelLibrary& kernels() const { return *kernels_; }

    /// Device-local memory that neither this program nor, as far as the driver tells, any other has taken.
    [[nodiscard]] std::uint64_t available_bytes() const;
    /// Device-local memory in buffers, some of which may only be waiting for the device to finish with them.
    [[nodiscard]] std::uint64_t allocated_bytes() const { return allocated_bytes_; }
    [[nodiscard]] std::uint64_t submission_count() const;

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
