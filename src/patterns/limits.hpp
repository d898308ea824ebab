#pragma once

#include <cstdint>

// What a file may ask for. A file past one of these is bad input on any machine; docs/files.md lists them.
namespace lifebreak {

/// Cells in the box around a pattern: 128 GiB at one bit a cell.
constexpr std::int64_t max_pattern_area = std::int64_t{1} << 40;
constexpr std::uint64_t max_comment_bytes = 4 << 20;
constexpr std::uint64_t max_macrocell_nodes = 2'000'000;
constexpr int max_macrocell_level = 62;

} // namespace lifebreak
