#pragma once

#include "ui/tab/settings.hpp"

#include <filesystem>

namespace lifebreak {

/// The defaults stand in for a missing file and for missing fields. A damaged file is an InputError.
[[nodiscard]] Settings load_settings(const std::filesystem::path& file);
/// Writes what differs from `before`, and keeps the rest of the file: another window or a later release may have
/// written that. A file that is not JSON is first moved aside, to its name plus ".damaged". Makes the folder.
void save_settings(const Settings& settings, const Settings& before, const std::filesystem::path& file);

} // namespace lifebreak
