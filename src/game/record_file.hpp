#pragma once

#include "json/fields.hpp"

#include <filesystem>
#include <functional>

// The small JSON files in which a player's achievements are kept.
namespace lifebreak {

/// Calls `read` with the file's contents, unless there is no such file. One that cannot be read is an InputError which
/// says that `what` cannot be, and the file is left as it is.
void read_record_file(const std::filesystem::path& file, std::string_view what, std::uint64_t newest_version,
                      const std::function<void(const ParsedJson&)>& read);

/// Makes the file's folder too.
void save_record_file(const std::filesystem::path& file, const Json& contents);

} // namespace lifebreak
