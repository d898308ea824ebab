#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace lifebreak {

/// A square of cells whose side is 2^level. Equal squares of one level have one number, and 0 is an empty one of any.
using NodeId = std::uint32_t;
/// North-west, north-east, south-west, south-east.
using Quarters = std::array<NodeId, 4>;

constexpr int leaf_level = 4;
constexpr int leaf_side = 1 << leaf_level;
/// Column x is bit x. A leaf is its planes in turn, each `leaf_side` of these.
using LeafRow = std::uint16_t;

/// The nodes of quadtrees, each kept once. Leaves and branches are numbered apart, from 1, and a branch's quarters have
/// lower numbers than it has.
class QuadNodes {
public:
    explicit QuadNodes(int planes);

    [[nodiscard]] int planes() const { return planes_; }
    [[nodiscard]] std::size_t leaf_rows() const { return std::size_t{leaf_side} * planes_; }
    [[nodiscard]] std::uint64_t bytes() const;

    [[nodiscard]] NodeId leaf(std::span<const LeafRow> rows);
    /// `level` is the branch's own.
    [[nodiscard]] NodeId branch(int level, const Quarters& quarters);

    /// Valid until the next leaf is added.
    [[nodiscard]] std::span<const LeafRow> rows(NodeId leaf) const {
        return std::span{rows_}.subspan(leaf * leaf_rows(), leaf_rows());
    }
    [[nodiscard]] Quarters quarters(NodeId branch) const { return branches_[branch].quarters; }

private:
    struct Branch {
        Quarters quarters{};
        int level = 0;

        bool operator==(const Branch&) const = default;
    };

    int planes_;
    std::vector<LeafRow> rows_;
    std::vector<Branch> branches_{1};
    /// Open-addressed tables of numbers, at most half full.
    std::vector<NodeId> leaf_index_;
    std::vector<NodeId> branch_index_;
};

} // namespace lifebreak
