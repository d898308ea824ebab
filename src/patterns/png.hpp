#pragma once

#include "world/geometry.hpp"

#include <cstdint>
#include <filesystem>
#include <span>

namespace lifebreak {

/// Saves pixels of three bytes each (red, green, blue), in rows from the top with no padding.
void save_png(const std::filesystem::path& path, Size size, std::span<const std::uint8_t> rgb);

} // namespace lifebreak
