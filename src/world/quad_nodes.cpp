#include "world/quad_nodes.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

template <typename Values>
std::size_t node_hash(const Values& values) {
    std::uint64_t hash = 0;
    for (const auto value : values) {
        hash = (hash + value) * 0x9e3779b97f4a7c15;
    }
    return hash >> 32;
}

template <typename Matches>
NodeId& index_entry(std::vector<NodeId>& index, std::size_t hash, Matches matches) {
    while (index[hash & (index.size() - 1)] != 0 && !matches(index[hash & (index.size() - 1)])) {
        ++hash;
    }
    return index[hash & (index.size() - 1)];
}

template <typename HashOf>
void make_room(std::vector<NodeId>& index, std::size_t count, HashOf hash_of) {
    if (2 * count > index.size()) {
        index.assign(std::max<std::size_t>(2 * index.size(), 16), 0);
        for (NodeId id = 1; id < count; ++id) {
            index_entry(index, hash_of(id), [](NodeId) { return false; }) = id;
        }
    }
}

} // namespace

QuadNodes::QuadNodes(int planes) : planes_{planes}, rows_(leaf_rows()) {}

std::uint64_t QuadNodes::bytes() const {
    return rows_.capacity() * sizeof(LeafRow) + branches_.capacity() * sizeof(Branch) +
           (leaf_index_.size() + branch_index_.size()) * sizeof(NodeId);
}

NodeId QuadNodes::leaf(std::span<const LeafRow> new_rows) {
    if (std::ranges::equal(new_rows, rows(0))) {
        return 0;
    }
    const std::size_t count = rows_.size() / leaf_rows();
    make_room(leaf_index_, count, [this](NodeId id) { return node_hash(rows(id)); });
    NodeId& entry = index_entry(leaf_index_, node_hash(new_rows),
                                [&](NodeId id) { return std::ranges::equal(rows(id), new_rows); });
    if (entry == 0) {
        rows_.insert(rows_.end(), new_rows.begin(), new_rows.end());
        entry = static_cast<NodeId>(count);
    }
    return entry;
}

NodeId QuadNodes::branch(int level, const Quarters& new_quarters) {
    if (new_quarters == Quarters{}) {
        return 0;
    }
    const Branch wanted{new_quarters, level};
    make_room(branch_index_, branches_.size(), [this](NodeId id) { return node_hash(quarters(id)); });
    NodeId& entry =
        index_entry(branch_index_, node_hash(new_quarters), [&](NodeId id) { return branches_[id] == wanted; });
    if (entry == 0) {
        branches_.push_back(wanted);
        entry = static_cast<NodeId>(branches_.size() - 1);
    }
    return entry;
}

} // namespace lifebreak
