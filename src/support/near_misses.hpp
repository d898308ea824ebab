#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lifebreak {

/// The indices of up to three different words that `typed` could be a slip for: those that the fewest edits reach, or
/// failing that, those that start with it.
[[nodiscard]] std::vector<std::size_t> near_misses(std::string_view typed, std::span<const std::string> words);

} // namespace lifebreak
