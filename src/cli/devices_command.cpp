#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "vulkan/instance.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

Json devices_json(const std::vector<vulkan::DeviceInfo>& devices) {
    Json list = Json::array();
    for (const vulkan::DeviceInfo& device : devices) {
        list.push_back({{"index", device.index},
                        {"name", device.name},
                        {"type", to_string(device.kind)},
                        {"software", device.is_software()},
                        {"driver", device.driver},
                        {"vulkan", device.vulkan_version},
                        {"memory_bytes", device.memory_bytes},
                        {"subgroup_size", device.shuffle_width > 0 ? Json(device.shuffle_width) : Json()},
                        {"problem", device.problem.empty() ? Json() : Json(device.problem)}});
    }
    return {{"devices", list}};
}

Table devices_table(const std::vector<vulkan::DeviceInfo>& devices) {
    Table table{{"index", "name", "type", "memory", "subgroup", "Vulkan", "driver"}};
    for (const vulkan::DeviceInfo& device : devices) {
        table.push_back({std::to_string(device.index), device.name, std::string{to_string(device.kind)},
                         fmt::format("{:.1f} GiB", static_cast<double>(device.memory_bytes) / (1 << 30)),
                         device.shuffle_width > 0 ? std::to_string(device.shuffle_width) : "none",
                         device.vulkan_version,
                         device.problem.empty() ? device.driver : "unusable: " + device.problem});
    }
    return table;
}

} // namespace

void add_devices_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("devices", "List the Vulkan devices");
    const auto json = std::make_shared<bool>(false);
    add_json_flag(command, *json);
    command.callback([json] {
        const vulkan::Instance instance;
        if (*json) {
            print_json(devices_json(instance.devices()));
        } else {
            print_result(aligned(devices_table(instance.devices())));
        }
    });
}

} // namespace lifebreak
