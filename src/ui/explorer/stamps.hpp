#pragma once

#include "rules/rule.hpp"
#include "world/grid.hpp"

#include <filesystem>
#include <string>
#include <vector>

// The user's own patterns: files in a folder of Lifebreak's, which they may also fill by hand.
namespace lifebreak {

/// In the order of their names.
[[nodiscard]] std::vector<std::filesystem::path> stamp_files();

/// Never replaces another stamp. An empty name becomes the first "Stamp N" that is free. Returns the file.
std::filesystem::path save_stamp(std::string_view name, const Grid& cells, const Rule& rule);

/// Moves it to the folder "removed" beside the stamps, and returns that folder.
std::filesystem::path remove_stamp(const std::filesystem::path& file);

} // namespace lifebreak
