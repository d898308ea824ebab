#pragma once

#include "world/quad_nodes.hpp"

#include <bit>
#include <vector>

namespace lifebreak {

/// Some of a store's leaves, or some of its branches. The empty node is always one of them.
class NodeSet {
public:
    explicit NodeSet(std::size_t node_count) : groups_(node_count / group_size + 1) { insert(0); }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool contains(NodeId id) const {
        return (groups_[id / group_size].members >> id % group_size & 1) != 0;
    }
    void insert(NodeId id) {
        size_ += contains(id) ? 0 : 1;
        groups_[id / group_size].members |= 1U << id % group_size;
    }

    /// Call it after the last `insert`, and before `rank`.
    void count_ranks() {
        NodeId before = 0;
        for (Group& group : groups_) {
            group.before = std::exchange(before, before + std::popcount(group.members));
        }
    }
    /// How many members are lower.
    [[nodiscard]] NodeId rank(NodeId id) const {
        const Group group = groups_[id / group_size];
        return group.before + std::popcount(group.members & ((1U << id % group_size) - 1));
    }

    /// From the lowest up.
    template <typename Visit>
    void for_each(Visit visit) const {
        for (std::size_t at = 0; at < groups_.size(); ++at) {
            for (std::uint32_t members = groups_[at].members; members != 0; members &= members - 1) {
                visit(static_cast<NodeId>(at * group_size + std::countr_zero(members)));
            }
        }
    }

private:
    static constexpr NodeId group_size = 32;

    struct Group {
        std::uint32_t members = 0;
        NodeId before = 0;
    };

    std::vector<Group> groups_;
    std::size_t size_ = 0;
};

} // namespace lifebreak
