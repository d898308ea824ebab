#include "ui/settings.hpp"

#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <charconv>
#include <fstream>

namespace lifebreak {
namespace {

constexpr int settings_version = 1;
constexpr std::size_t recent_files_kept = 8;
constexpr std::uintmax_t max_settings_bytes = 1 << 20;

constexpr auto colour_fields =
    std::to_array<std::pair<const char*, Rgb CellColours::*>>({{"live", &CellColours::live},
                                                               {"dead", &CellColours::dead},
                                                               {"grid", &CellColours::grid},
                                                               {"warm", &CellColours::warm},
                                                               {"cool", &CellColours::cool}});
constexpr auto switch_fields =
    std::to_array<std::pair<const char*, bool Settings::*>>({{"trails", &Settings::trails},
                                                             {"grid", &Settings::grid},
                                                             {"minimap", &Settings::minimap},
                                                             {"welcome", &Settings::welcome},
                                                             {"calm_strobing", &Settings::calm_strobing}});

/// An empty object if there is no such file, and something else if it is damaged.
nlohmann::json read_settings_json(const std::filesystem::path& file) {
    std::error_code missing;
    const std::uintmax_t bytes = std::filesystem::file_size(file, missing);
    if (missing) {
        return nlohmann::json::object();
    }
    std::ifstream stream{file};
    const auto shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < 16; };
    return bytes > max_settings_bytes ? nlohmann::json{} : nlohmann::json::parse(stream, shallow, false, true);
}

[[noreturn]] void refuse_settings(const std::filesystem::path& file, std::string_view cause) {
    throw InputError(fmt::format("the settings in {} were not used: {}", file.string(), cause));
}

} // namespace

void Settings::remember_file(const std::string& path) {
    std::erase(recent_files, path);
    recent_files.insert(recent_files.begin(), path);
    recent_files.resize(std::min(recent_files.size(), recent_files_kept));
}

Settings load_settings(const std::filesystem::path& file) {
    const nlohmann::json json = read_settings_json(file);
    if (!json.is_object()) {
        refuse_settings(file, "it is not a JSON object of at most 1 MiB");
    }
    Settings settings;
    const auto read = [&](const nlohmann::json& from, const char* name, auto& value) {
        try {
            value = from.value(name, value);
        } catch (const nlohmann::json::exception&) {
            refuse_settings(file, fmt::format("\"{}\" has the wrong type", name));
        }
    };
    for (const auto& [name, field] : switch_fields) {
        read(json, name, settings.*field);
    }
    const nlohmann::json colours = json.value("colours", nlohmann::json::object());
    for (const auto& [name, field] : colour_fields) {
        std::string text = fmt::format("#{:06x}", settings.colours.*field);
        read(colours, name, text);
        const char* end = text.data() + text.size();
        if (text.size() != 7 || text[0] != '#' ||
            std::from_chars(&text[1], end, settings.colours.*field, 16).ptr != end) {
            refuse_settings(file, fmt::format(R"(the colour "{}" should look like "#1fa8c4")", name));
        }
    }
    read(json, "scale_percent", settings.scale_percent);
    settings.scale_percent = std::clamp(settings.scale_percent, least_scale_percent, most_scale_percent);
    read(json, "recent_files", settings.recent_files);
    settings.recent_files.resize(std::min(settings.recent_files.size(), recent_files_kept));
    return settings;
}

void save_settings(const Settings& settings, const std::filesystem::path& file) {
    nlohmann::json json = read_settings_json(file);
    if (!json.is_object()) {
        json = nlohmann::json::object();
    }
    json.emplace("version", settings_version);
    for (const auto& [name, field] : switch_fields) {
        json[name] = settings.*field;
    }
    json["colours"] = nlohmann::json::object();
    for (const auto& [name, field] : colour_fields) {
        json["colours"][name] = fmt::format("#{:06x}", settings.colours.*field);
    }
    json["scale_percent"] = settings.scale_percent;
    json["recent_files"] = settings.recent_files;
    // If this fails, so does saving, which says why.
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    save_file(file, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

} // namespace lifebreak
