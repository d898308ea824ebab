#pragma once

#include "patterns/pattern_file.hpp"

namespace lifebreak {

/// Scans the pattern that a path such as "loops.zip/demo/small.rle" names. Gives nothing if no part of the path is a
/// zip archive.
[[nodiscard]] std::optional<PatternFile> scan_pattern_in_archive(const std::string& named);

} // namespace lifebreak
