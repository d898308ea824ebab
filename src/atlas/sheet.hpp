#pragma once

#include "atlas/atlas.hpp"

#include <filesystem>

namespace lifebreak {

/// A PNG picture of all tiles under `title`, each with its rule and behaviour. Large tiles are scaled down.
void save_sheet(const Atlas& atlas, const std::string& title, const std::filesystem::path& path);

} // namespace lifebreak
