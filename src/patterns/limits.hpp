#pragma once

#include "world/geometry.hpp"

#include <cstdint>

// What a file may ask for. A file past one of these is bad input on any machine; docs/files.md lists them.
namespace lifebreak {

/// Cells in the box around a pattern that is drawn into a bounded world or pasted: 128 GiB at one bit a cell.
constexpr std::int64_t max_pattern_area = std::int64_t{1} << 40;
/// Between the first and last cell of any pattern, along each axis.
constexpr std::int64_t max_pattern_span = 2 * max_coordinate + 1;
constexpr std::uint64_t max_comment_bytes = 4 << 20;
/// A file that holds a tree may have this many nodes, and `max_nodes_per_byte` more for each byte that it takes up.
/// Only a compressed file of repeats can pass that.
constexpr std::uint64_t free_tree_nodes = 2'000'000;
constexpr std::uint64_t max_nodes_per_byte = 4;
constexpr int max_tree_level = 62;

} // namespace lifebreak
