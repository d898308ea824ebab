#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "engines/device_check.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

struct DevicesOptions {
    bool check = false;
    bool json = false;
};

struct ListedDevice {
    vulkan::DeviceInfo info;
    std::optional<DeviceVerdict> verdict;

    [[nodiscard]] const char* check() const { return !verdict ? nullptr : verdict->passed() ? "passed" : "failed"; }
};

Json devices_json(const std::vector<ListedDevice>& devices) {
    Json list = Json::array();
    for (const ListedDevice& listed : devices) {
        const vulkan::DeviceInfo& device = listed.info;
        list.push_back({{"index", device.index},
                        {"name", device.name},
                        {"type", to_string(device.kind)},
                        {"software", device.is_software()},
                        {"driver", device.driver},
                        {"vulkan", device.vulkan_version},
                        {"memory_bytes", device.memory_bytes},
                        {"subgroup_size", device.shuffle_width > 0 ? Json(device.shuffle_width) : Json()},
                        {"problem", device.problem.empty() ? Json() : Json(device.problem)},
                        {"check", listed.verdict ? Json(listed.check()) : Json()},
                        {"failed_kernels", listed.verdict.value_or(DeviceVerdict{}).failed_kernels}});
    }
    return {{"devices", list}};
}

Table devices_table(const std::vector<ListedDevice>& devices) {
    Table table{{"index", "name", "type", "memory", "subgroup", "Vulkan", "check", "driver"}};
    for (const ListedDevice& listed : devices) {
        const vulkan::DeviceInfo& device = listed.info;
        table.push_back({std::to_string(device.index), device.name, std::string{to_string(device.kind)},
                         fmt::format("{:.1f} GiB", static_cast<double>(device.memory_bytes) / (1 << 30)),
                         device.shuffle_width > 0 ? std::to_string(device.shuffle_width) : "none",
                         device.vulkan_version, listed.verdict ? listed.check() : "not run",
                         device.problem.empty() ? device.driver : "unusable: " + device.problem});
    }
    return table;
}

/// Adds a sentence to `failures` if the device is wrong or cannot finish. The other devices are still checked.
std::optional<DeviceVerdict> check_thoroughly(const std::shared_ptr<const vulkan::Instance>& instance,
                                              const vulkan::DeviceInfo& info, std::vector<std::string>& failures) {
    try {
        DeviceVerdict verdict = check_device(std::make_shared<vulkan::Device>(instance, info), CheckDepth::thorough);
        if (!verdict.passed()) {
            failures.push_back(describe_failure(info, verdict) + ", so the auto engine avoids it.");
        }
        return verdict;
    } catch (const RunError& error) {
        failures.push_back(fmt::format("{} could not be checked: {}", info.name, error.what()));
        return std::nullopt;
    }
}

void list_devices(const DevicesOptions& options) {
    const auto instance = std::make_shared<const vulkan::Instance>();
    std::vector<ListedDevice> devices;
    std::vector<std::string> failures;
    for (const vulkan::DeviceInfo& info : instance->devices()) {
        const bool checking = options.check && info.problem.empty();
        if (checking && !options.json) {
            print_message(fmt::format("checking {} against the CPU", info.name));
        }
        devices.push_back({info, checking ? check_thoroughly(instance, info, failures) : remembered_verdict(info)});
    }
    if (options.json) {
        print_json(devices_json(devices));
    } else {
        print_result(aligned(devices_table(devices)));
    }
    if (!failures.empty()) {
        throw RunError(fmt::format("{}", fmt::join(failures, "\n")));
    }
}

} // namespace

void add_devices_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("devices", "List the Vulkan devices, or check them");
    const auto options = std::make_shared<DevicesOptions>();
    command.add_flag("--check", options->check, "Compare every kind of kernel on each device with the CPU");
    add_json_flag(command, options->json);
    command.callback([options] { list_devices(*options); });
}

} // namespace lifebreak
