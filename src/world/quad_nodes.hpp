#pragma once

#include "support/growing_array.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace lifebreak {

/// A square of cells whose side is 2^level. Equal squares of one level have one number, and 0 is an empty one of any.
using NodeId = std::uint32_t;
/// North-west, north-east, south-west, south-east.
using Quarters = std::array<NodeId, 4>;

constexpr int leaf_level = 4;
constexpr int leaf_side = 1 << leaf_level;
/// Column x is bit x. A leaf is its planes in turn, each `leaf_side` of these.
using LeafRow = std::uint16_t;

class NodeSet;

/// The nodes of quadtrees, each kept once. Leaves and branches are numbered apart, from 1, and a branch's quarters have
/// lower numbers than it has.
class QuadNodes {
public:
    static constexpr NodeId unknown = ~NodeId{0};

    /// A branch, and what HashLife knows of its future, in half a cache line.
    struct Branch {
        Quarters quarters{};
        /// Its middle, one level down, after the longest step that its size allows.
        NodeId full_result = unknown;
        /// Its middle after one other step, for which the stepper has two numbers.
        NodeId partial_result = unknown;
        std::uint32_t partial_key = 0;
        std::uint8_t partial_shift = 0;
        std::uint8_t level = 0;
        /// Whether a result was looked up since the last compaction.
        bool reused = false;
    };

    explicit QuadNodes(int planes);

    [[nodiscard]] int planes() const { return planes_; }
    [[nodiscard]] std::size_t leaf_rows() const { return std::size_t{leaf_side} * planes_; }
    /// These count the empty node.
    [[nodiscard]] std::size_t leaf_count() const { return leaf_count_; }
    [[nodiscard]] std::size_t branch_count() const { return branches_.size(); }
    [[nodiscard]] std::uint64_t bytes() const;
    /// What `bytes` would be with that many nodes.
    [[nodiscard]] std::uint64_t bytes_for(std::size_t leaves, std::size_t branches) const;

    [[nodiscard]] NodeId leaf(std::span<const LeafRow> rows);
    /// `level` is the branch's own.
    [[nodiscard]] NodeId branch(int level, const Quarters& quarters);
    // The same for several at once, which then wait for memory together.
    void leaves(std::span<const LeafRow> rows, std::span<NodeId> ids);
    template <std::size_t count>
    [[nodiscard]] std::array<NodeId, count> branches(int level, const std::array<Quarters, count>& wanted);

    /// Valid until the next leaf is added.
    [[nodiscard]] std::span<const LeafRow> rows(NodeId leaf) const {
        return {rows_.data() + leaf * leaf_rows(), leaf_rows()};
    }
    [[nodiscard]] Quarters quarters(NodeId branch) const { return branches_[branch].quarters; }
    /// Valid until the next branch is added. Only the results may be changed.
    [[nodiscard]] Branch& record(NodeId branch) { return branches_[branch]; }
    [[nodiscard]] const Branch& record(NodeId branch) const { return branches_[branch]; }

    /// Adding a node now and then rebuilds an index, which is slow if it is large. This does a few milliseconds of
    /// that in advance, and returns whether `more` leaves and branches can now be added without it.
    [[nodiscard]] bool make_room_for(std::size_t more);
    /// Drops all but these nodes, which include their quarters. A node's new number is its rank in its set.
    void compact(const NodeSet& leaves, const NodeSet& branches);

private:
    /// An open-addressed table, at most half full. An entry is a node's number under the spare bits of its hash.
    struct Index {
        GrowingArray<std::uint32_t> entries;
        /// The table has 2^bits entries.
        int bits = 0;
        /// The nodes from here to the last one that the table was made for are still to be entered.
        std::size_t entered = 0;
        /// There can be this many nodes before it needs work.
        std::size_t room = 0;
    };

    template <typename HashOf>
    static bool grow(Index& index, std::size_t count, std::size_t more, HashOf hash_of);
    [[nodiscard]] bool make_room_for_leaves(std::size_t more);
    [[nodiscard]] bool make_room_for_branches(std::size_t more);
    [[nodiscard]] NodeId hashed_leaf(const LeafRow* rows, std::uint32_t hash);
    [[nodiscard]] NodeId hashed_branch(int level, const Quarters& wanted, std::uint32_t hash);

    int planes_;
    std::size_t leaf_count_ = 1;
    GrowingArray<LeafRow> rows_;
    GrowingArray<Branch> branches_;
    Index leaf_index_;
    Index branch_index_;
};

} // namespace lifebreak
