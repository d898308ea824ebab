#pragma once

#include "patterns/formats/snapshot_stream.hpp"
#include "world/quad_tree.hpp"

// The cells of a snapshot of version 2: a tree in Golly's coordinates, level by level from its leaves up.
namespace lifebreak {

void write_snapshot_tree(const QuadTree& tree, SnapshotPacker& stream);
[[nodiscard]] QuadTree read_snapshot_tree(int planes, SnapshotUnpacker& stream);

} // namespace lifebreak
