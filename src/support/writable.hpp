#pragma once

#include <filesystem>

namespace lifebreak {

/// Throws an InputError that names the cause if a file cannot be saved at `path`. It leaves any file there as it was.
void check_writable(const std::filesystem::path& path);

} // namespace lifebreak
