#pragma once

#include "patterns/pattern_file.hpp"

// What macrocell files and the snapshots of unbounded worlds have in common.
namespace lifebreak {

/// How many nodes a source of this size may hold.
[[nodiscard]] std::uint64_t most_tree_nodes(Source& source);
[[noreturn]] void fail_too_many_nodes(Source& source, std::uint64_t line = 0);

/// A file whose cells are `tree`, which is in Golly's coordinates. It fills in the facts that the tree tells.
[[nodiscard]] PatternFile file_of_tree(const std::shared_ptr<Source>& source, PatternFacts facts, QuadTree tree);

} // namespace lifebreak
