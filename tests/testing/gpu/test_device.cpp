#include "testing/gpu/test_device.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace lifebreak {
namespace {

std::string_view environment_value(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

/// Closes the device before GoogleTest reports, so that what the layer says about leaks still counts.
class DeviceEnvironment final : public testing::Environment {
public:
    std::shared_ptr<vulkan::Device> device() {
        if (!device_) {
            vulkan::InstanceOptions options;
            if (environment_value("LIFEBREAK_VALIDATE") != "0") {
                options.on_validation_message = [](std::string_view message) { ADD_FAILURE() << message; };
            }
            device_ = vulkan::open_device(environment_value("LIFEBREAK_TEST_DEVICE"), options);
        }
        return device_;
    }

    void TearDown() override { device_.reset(); }

private:
    std::shared_ptr<vulkan::Device> device_;
};

auto* const device_environment =
    static_cast<DeviceEnvironment*>(testing::AddGlobalTestEnvironment(new DeviceEnvironment));

} // namespace

std::shared_ptr<vulkan::Device> test_device() {
    return device_environment->device();
}

std::shared_ptr<vulkan::Device> posing_as_hardware(vulkan::Maker maker) {
    vulkan::DeviceInfo info = test_device()->info();
    info.kind = vulkan::DeviceKind::integrated;
    info.maker = maker;
    info.subgroups_at_once = 24;
    return std::make_shared<vulkan::Device>(test_device()->instance(), info);
}

EngineFactory gpu_engines(std::shared_ptr<vulkan::Device> device, const GpuOptions& options) {
    return [device = std::move(device), options](Space space, const Rule& rule) {
        return make_gpu_engine(device, space, rule, options);
    };
}

} // namespace lifebreak
