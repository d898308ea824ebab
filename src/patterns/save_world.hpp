#pragma once

#include "world/simulation.hpp"

#include <string>

namespace lifebreak {

/// Throws an InputError for an unknown extension, a missing folder or the like. Call it before a long run.
void check_output_path(const std::string& path);

/// Checks the path, and also throws if its format cannot hold this world.
void check_output(const Simulation& world, const std::string& path);

/// The extension picks the format, and "-" is RLE on standard output. A failure never damages an old file.
void save_world(const Simulation& world, const std::string& path);

} // namespace lifebreak
