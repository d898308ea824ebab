#pragma once

#include "rules/counting_rule.hpp"
#include "rules/tables/tree_builder.hpp"

#include <bitset>
#include <string_view>

namespace lifebreak {

using StateSet = std::bitset<max_states>;

/// The cells that a table's transitions list: the centre, then its neighbours clockwise from the north.
/// Throws an InputError for a name that Golly does not have.
[[nodiscard]] std::vector<Offset> table_cells(std::string_view neighbourhood);

/// The ways in which a transition's neighbours may be moved round.
struct TableSymmetry {
    /// Throws an InputError unless it is one of those for that many neighbours.
    TableSymmetry(std::string_view name, int neighbours);

    /// Any order will do.
    bool permutes = false;
    /// Otherwise, for each way, where each neighbour comes from.
    std::vector<std::vector<int>> images;
};

/// Turns transitions into a tree. The first that fits a cell decides, and a cell that none fits stays as it is.
class TransitionList {
public:
    TransitionList(int states, std::vector<Offset> cells, TableSymmetry symmetry);

    /// Takes the states that fit for each cell.
    void add(std::span<const StateSet> inputs, int output);
    [[nodiscard]] RuleTree finished();

private:
    using Branch = RuleTreeBuilder::Branch;

    /// Leads to `then` from the states in `fitting`.
    [[nodiscard]] Branch only(const StateSet& fitting, Branch then);
    [[nodiscard]] Branch in_each_image(std::span<const StateSet> neighbours, int output);
    [[nodiscard]] Branch in_any_order(std::span<const StateSet> neighbours, int output);
    void merge_last_two();

    RuleTreeBuilder builder_;
    std::vector<Offset> cells_;
    TableSymmetry symmetry_;
    /// A tree for each run of transitions. The runs halve in length, so that no tree is rebuilt for a small addition.
    std::vector<Branch> runs_;
    std::uint64_t count_ = 0;
};

} // namespace lifebreak
