#pragma once

#include "render/themes.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace lifebreak {

constexpr int least_scale_percent = 75;
constexpr int most_scale_percent = 300;

/// What the window remembers between runs.
struct Settings {
    CellColours colours = themes().front().colours;
    bool trails = true;
    bool grid = true;
    bool minimap = true;
    bool calm_strobing = true;
    bool welcome = true;
    /// On top of the desktop's own scale.
    int scale_percent = 100;
    /// Absolute paths, the latest first.
    std::vector<std::string> recent_files;

    void remember_file(const std::string& path);
    bool operator==(const Settings&) const = default;
};

/// The defaults stand in for a missing file and for missing fields. A damaged file is an InputError.
[[nodiscard]] Settings load_settings(const std::filesystem::path& file);
/// Writes what differs from `before`, and keeps the rest of the file: another window or a later release may have
/// written that. A file that is not JSON is first moved aside, to its name plus ".damaged". Makes the folder.
void save_settings(const Settings& settings, const Settings& before, const std::filesystem::path& file);

} // namespace lifebreak
