#pragma once

#include "world/geometry.hpp"

#include <filesystem>
#include <span>

namespace lifebreak {

/// Saves three bytes a pixel under a new name in ~/Pictures, or in the home folder if there is none, and gives the
/// path.
std::filesystem::path save_screenshot(Size size, std::span<const std::uint8_t> rgb);

} // namespace lifebreak
