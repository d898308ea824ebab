#pragma once

#include "bot_runner/import_paths.hpp"

#include <filesystem>
#include <vector>

namespace lifebreak {

/// Reads a script, and then every file that it imports from its own folder or below. An import from anywhere else is
/// left out, and is a fault when the bot plays. Throws an InputError if the script cannot be read or they are too long.
[[nodiscard]] std::vector<SourceFile> read_script_files(const std::filesystem::path& script);

/// Whether a file's name marks it as a script.
[[nodiscard]] bool is_bot_file(const std::string& path);

} // namespace lifebreak
