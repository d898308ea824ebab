#pragma once

#include "files/source.hpp"
#include "world/simulation.hpp"

#include <filesystem>

// A snapshot that is cut into NAME.world.001, NAME.world.002 and so on, for where a file's size has a limit.
namespace lifebreak {

/// `file` is NAME.world. Returns the parts' paths. After a failure none of them is left.
[[nodiscard]] std::vector<std::filesystem::path> save_snapshot_parts(const Simulation& world, const std::string& file,
                                                                     std::uint64_t part_bytes);

/// The whole snapshot, if `path` names a first part. Otherwise null.
[[nodiscard]] std::shared_ptr<Source> open_snapshot_parts(const std::string& path);

} // namespace lifebreak
