#include "patterns/formats/snapshot_tree.hpp"

#include "patterns/formats/tree_file.hpp"
#include "patterns/limits.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

struct StoredRoot {
    Point centre;
    std::uint64_t level = 0;
};
static_assert(sizeof(StoredRoot) == 24);

template <typename Value>
void pack_value(SnapshotPacker& stream, const Value& value) {
    stream.write(std::as_bytes(std::span{&value, 1}));
}

template <typename Value>
Value unpacked_value(SnapshotUnpacker& stream) {
    Value value{};
    stream.read(std::as_writable_bytes(std::span{&value, 1}));
    return value;
}

/// For each level, the nodes that the root needs, in rising order and after the empty one.
std::vector<std::vector<NodeId>> nodes_by_level(const QuadTree& tree) {
    std::vector<std::vector<NodeId>> levels(tree.level() + 1, {0});
    levels.back().push_back(tree.root());
    for (int level = tree.level(); level >= leaf_level; --level) {
        std::vector<NodeId>& ids = levels[level];
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        for (std::size_t at = 0; level > leaf_level && at < ids.size(); ++at) {
            std::ranges::copy(tree.nodes().quarters(ids[at]), std::back_inserter(levels[level - 1]));
        }
    }
    return levels;
}

/// Writes the count of a level's nodes, then the values that `append` gives for each.
template <typename Value, typename Append>
void pack_level(SnapshotPacker& stream, std::span<const NodeId> ids, Append append) {
    constexpr std::size_t values_per_piece = 1 << 18;
    pack_value<std::uint64_t>(stream, ids.size() - 1);
    std::vector<Value> values;
    for (std::size_t at = 1; at < ids.size(); ++at) {
        append(ids[at], values);
        if (values.size() >= values_per_piece || at + 1 == ids.size()) {
            stream.write(std::as_bytes(std::span{values}));
            values.clear();
        }
    }
}

NodeId unpacked_branch(SnapshotUnpacker& stream, QuadNodes& nodes, int level, std::span<const NodeId> below) {
    auto quarters = unpacked_value<Quarters>(stream);
    for (NodeId& quarter : quarters) {
        if (quarter >= below.size()) {
            fail_damaged_snapshot(stream.source(), "a node is missing");
        }
        quarter = below[quarter];
    }
    return nodes.branch(level, quarters);
}

} // namespace

void write_snapshot_tree(const QuadTree& tree, SnapshotPacker& stream) {
    pack_value(stream, StoredRoot{tree.centre(), static_cast<std::uint64_t>(tree.level())});
    const auto levels = nodes_by_level(tree);
    pack_level<LeafRow>(stream, levels[leaf_level], [&](NodeId leaf, std::vector<LeafRow>& rows) {
        std::ranges::copy(tree.nodes().rows(leaf), std::back_inserter(rows));
    });
    for (int level = leaf_level + 1; level <= tree.level(); ++level) {
        const std::vector<NodeId>& below = levels[level - 1];
        pack_level<NodeId>(stream, levels[level], [&](NodeId branch, std::vector<NodeId>& numbers) {
            for (const NodeId quarter : tree.nodes().quarters(branch)) {
                numbers.push_back(static_cast<NodeId>(std::ranges::lower_bound(below, quarter) - below.begin()));
            }
        });
    }
}

QuadTree read_snapshot_tree(int planes, SnapshotUnpacker& stream) {
    const auto root = unpacked_value<StoredRoot>(stream);
    const auto is_near = [](std::int64_t place) { return place >= -max_pattern_span && place <= max_pattern_span; };
    if (root.level <= leaf_level || root.level > max_tree_level || !is_near(root.centre.x) || !is_near(root.centre.y)) {
        fail_damaged_snapshot(stream.source(), "its root is impossible");
    }
    const auto root_level = static_cast<int>(root.level);
    QuadTree tree{planes, root.centre};
    std::uint64_t nodes_left = most_tree_nodes(stream.source());
    std::vector<NodeId> below;
    std::vector<LeafRow> rows(tree.nodes().leaf_rows());
    for (int level = leaf_level; level <= root_level; ++level) {
        const auto count = unpacked_value<std::uint64_t>(stream);
        if (count > nodes_left) {
            fail_too_many_nodes(stream.source());
        }
        nodes_left -= count;
        std::vector<NodeId> ids{0};
        while (ids.size() <= count) {
            if (level == leaf_level) {
                stream.read(std::as_writable_bytes(std::span{rows}));
                ids.push_back(tree.nodes().leaf(rows));
            } else {
                ids.push_back(unpacked_branch(stream, tree.nodes(), level, below));
            }
        }
        below = std::move(ids);
    }
    stream.finish();
    tree.set_root(below.back(), root_level);
    return tree;
}

} // namespace lifebreak
