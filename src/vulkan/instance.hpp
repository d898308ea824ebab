#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lifebreak::vulkan {

/// The kinds are in order of preference.
enum class DeviceKind { discrete, integrated, other, software };

enum class Maker { other, amd, intel, nvidia };

struct DeviceInfo {
    int index = 0;
    std::string name;
    DeviceKind kind = DeviceKind::other;
    Maker maker = Maker::other;
    std::string driver;
    std::string vulkan_version;
    /// The largest device-local heap.
    std::uint64_t memory_bytes = 0;
    /// The width of the subgroups that kernels get; 0 if they cannot count on full subgroups that shuffle.
    int shuffle_width = 0;
    /// The subgroups that execute an instruction at the same moment; a guess where the driver does not say.
    int subgroups_at_once = 1;
    bool has_int64 = false;
    /// Why Lifebreak cannot use the device; empty if it can.
    std::string problem;

    /// A CPU that plays the part of a GPU, as lavapipe does.
    [[nodiscard]] bool is_software() const { return kind == DeviceKind::software; }
    /// The invocations that execute an instruction at the same moment.
    [[nodiscard]] std::int64_t lanes() const {
        return subgroups_at_once * std::int64_t{shuffle_width > 0 ? shuffle_width : 16};
    }
};

struct InstanceOptions {
    /// What a window system needs.
    std::vector<std::string> extensions;
    /// Turns the validation layer on, with synchronization checks, and receives its messages on any thread.
    /// Without one, LIFEBREAK_VALIDATE=1 in the environment sends them to standard error.
    std::function<void(std::string_view)> on_validation_message;
};

class Instance {
public:
    /// Defined in handles.hpp.
    struct Handles;

    /// Throws a RunError if there is no driver.
    explicit Instance(InstanceOptions options = {});
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    ~Instance();

    [[nodiscard]] const std::vector<DeviceInfo>& devices() const { return devices_; }
    [[nodiscard]] const Handles& handles() const { return *handles_; }

private:
    std::function<void(std::string_view)> on_validation_message_;
    std::unique_ptr<Handles> handles_;
    std::vector<DeviceInfo> devices_;
};

/// The device with that index or with `wanted` in its name; the best usable one if `wanted` is empty.
[[nodiscard]] const DeviceInfo& choose_device(std::span<const DeviceInfo> devices, std::string_view wanted);

[[nodiscard]] std::string_view to_string(DeviceKind kind);

} // namespace lifebreak::vulkan
