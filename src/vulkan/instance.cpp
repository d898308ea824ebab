#include "vulkan/instance.hpp"

#include "support/memory.hpp"
#include "support/text.hpp"
#include "vulkan/handles.hpp"
#include "vulkan/physical_device.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>

namespace lifebreak::vulkan {
namespace {

using MessageHandler = std::function<void(std::string_view)>;

/// A library that finds no room to be loaded into looks just like one that is missing.
[[noreturn]] void report_missing(const std::string& message) {
    const std::string shortage = address_space_shortage();
    throw RunError(shortage.empty() ? message : fmt::format("Vulkan could not be loaded. {}", shortage));
}

[[noreturn]] void report_no_driver() {
    report_missing("no Vulkan driver was found. Install your GPU's, or mesa-vulkan-drivers for a software one.");
}

/// Generic, because Vulkan-Hpp's callback has C's parameter types before version 1.4.304 and its own since.
constexpr auto pass_on_message = [](auto /*severity*/, auto /*types*/, const auto* data, void* handler) -> VkBool32 {
    (*static_cast<MessageHandler*>(handler))(data->pMessage);
    return VK_FALSE;
};

vk::raii::Instance create_instance(const vk::raii::Context& context, const std::vector<std::string>& wanted,
                                   bool validate) {
    std::vector<const char*> extensions(wanted.size());
    std::ranges::transform(wanted, extensions.begin(), &std::string::c_str);
    vk::InstanceCreateFlags flags;
    if (has_extension(context.enumerateInstanceExtensionProperties(), VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
        extensions.push_back(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
        flags = vk::InstanceCreateFlagBits::eEnumeratePortabilityKHR;
    }
    if (validate) {
        extensions.insert(extensions.end(),
                          {VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME});
    }
    const char* layer = "VK_LAYER_KHRONOS_validation";
    const auto synchronization = vk::ValidationFeatureEnableEXT::eSynchronizationValidation;
    const vk::ValidationFeaturesEXT checks{.enabledValidationFeatureCount = 1,
                                           .pEnabledValidationFeatures = &synchronization};
    const vk::ApplicationInfo application{.pApplicationName = "Lifebreak", .apiVersion = VK_API_VERSION_1_2};
    try {
        return context.createInstance({.pNext = validate ? &checks : nullptr,
                                       .flags = flags,
                                       .pApplicationInfo = &application,
                                       .enabledLayerCount = validate ? 1U : 0U,
                                       .ppEnabledLayerNames = &layer,
                                       .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
                                       .ppEnabledExtensionNames = extensions.data()});
    } catch (const vk::IncompatibleDriverError&) {
        report_no_driver();
    } catch (const vk::LayerNotPresentError&) {
        report_missing("Vulkan's validation layer was asked for but is missing. Install vulkan-validationlayers.");
    }
}

} // namespace

Instance::Instance(InstanceOptions options) : on_validation_message_{std::move(options.on_validation_message)} {
    const char* validate = std::getenv("LIFEBREAK_VALIDATE");
    if (!on_validation_message_ && validate != nullptr && validate == std::string_view{"1"}) {
        on_validation_message_ = [](std::string_view message) {
            fmt::print(stderr, "Vulkan validation: {}\n", message);
        };
    }
    try {
        handles_ = std::make_unique<Handles>();
    } catch (const std::runtime_error&) {
        report_missing("no Vulkan driver was found, nor the loader. Install your GPU's, and on Linux libvulkan1.");
    }
    checked("starting", [&] {
        handles_->instance = create_instance(handles_->context, options.extensions, bool{on_validation_message_});
        if (on_validation_message_) {
            using Severity = vk::DebugUtilsMessageSeverityFlagBitsEXT;
            using Type = vk::DebugUtilsMessageTypeFlagBitsEXT;
            handles_->messenger = handles_->instance.createDebugUtilsMessengerEXT(
                {.messageSeverity = Severity::eWarning | Severity::eError,
                 .messageType = Type::eValidation | Type::ePerformance,
                 .pfnUserCallback = pass_on_message,
                 .pUserData = &on_validation_message_});
        }
        try {
            handles_->physical_devices = handles_->instance.enumeratePhysicalDevices();
        } catch (const vk::InitializationFailedError&) {
            // Drivers are installed, but none of them found its hardware.
            report_no_driver();
        }
        for (const vk::raii::PhysicalDevice& device : handles_->physical_devices) {
            devices_.push_back(describe_device(device, static_cast<int>(devices_.size())));
        }
    });
    if (devices_.empty()) {
        report_no_driver();
    }
}

Instance::~Instance() = default;

const DeviceInfo& choose_device(std::span<const DeviceInfo> devices, std::string_view wanted) {
    const auto index = to_number<int>(wanted);
    // "4090" is a name.
    const bool by_index = index && std::ranges::count(devices, *index, &DeviceInfo::index) > 0;
    const bool by_name = !index || wanted.size() > 2;
    const auto rank = [](const DeviceInfo& device) { return std::pair{!device.problem.empty(), device.kind}; };
    const DeviceInfo* best = nullptr;
    for (const DeviceInfo& device : devices) {
        const bool named =
            by_name && lower_case(device.name + " " + device.driver).find(lower_case(wanted)) != std::string::npos;
        if ((by_index ? device.index == *index : named) && (best == nullptr || rank(device) < rank(*best))) {
            best = &device;
        }
    }
    if (best == nullptr) {
        throw RunError(fmt::format("there is no Vulkan device {}. `lifebreak devices` lists them.", in_quotes(wanted)));
    }
    if (!best->problem.empty()) {
        throw RunError(fmt::format("cannot use {}: {}", best->name, best->problem));
    }
    return *best;
}

std::string_view to_string(DeviceKind kind) {
    constexpr std::array names{"discrete", "integrated", "other", "software"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace lifebreak::vulkan
