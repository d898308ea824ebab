#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>

namespace lifebreak::platform {

/// The lowest memory limit on the control groups that `membership` lists as /proc/self/cgroup does, and on the groups
/// that hold them. `root` is laid out like /sys/fs/cgroup, in version 1 or 2.
[[nodiscard]] std::optional<std::uint64_t> cgroup_memory_limit(std::istream& membership,
                                                               const std::filesystem::path& root);

} // namespace lifebreak::platform
