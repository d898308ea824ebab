#pragma once

#include "rules/rule_tree.hpp"
#include "support/growing_array.hpp"

#include <span>

namespace lifebreak {

/// Makes the nodes of a RuleTree, each only once. While it does, a child may be `undecided`.
///
/// Any call throws an InputError once the tree has taken too much memory or work, which is within a second.
class RuleTreeBuilder {
public:
    /// A node's number, or below the last level a state.
    using Branch = std::uint32_t;
    static constexpr Branch undecided = ~Branch{0};

    explicit RuleTreeBuilder(int states);

    [[nodiscard]] int states() const { return states_; }
    /// Takes a child for each state.
    [[nodiscard]] Branch node(std::span<const Branch> children);
    /// What `first` decides, and elsewhere what `second` does. Both have that many levels.
    [[nodiscard]] Branch either(Branch first, Branch second, int levels);
    /// `root` has a level for each of `cells`, and leaves nothing undecided.
    [[nodiscard]] RuleTree finished(Branch root, std::span<const Offset> cells) const;

private:
    struct Answer {
        Branch first = 0;
        Branch second = 0;
        int levels = 0;
        Branch result = 0;
    };

    [[nodiscard]] std::span<const Branch> children_of(Branch node) const {
        return {children_.data() + std::size_t{node} * states_, static_cast<std::size_t>(states_)};
    }
    /// Where the node with these children is in `slots_`, or would be.
    [[nodiscard]] Branch& slot_for(std::span<const Branch> children);

    int states_;
    Branch nodes_ = 0;
    std::uint64_t work_ = 0;
    GrowingArray<Branch> children_;
    /// A hash table of the nodes.
    std::vector<Branch> slots_;
    /// Recent results of `either`, by a hash of the question.
    std::vector<Answer> answers_;
};

} // namespace lifebreak
