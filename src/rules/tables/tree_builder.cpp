#include "rules/tables/tree_builder.hpp"

#include "rules/counting_rule.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

/// With the hash table and the finished tree, these stay under 200 MB.
constexpr std::size_t most_tree_children = 1 << 24;
constexpr std::size_t most_tree_nodes = 1 << 21;
/// A child is one unit of work, and finding a node in memory about this many.
constexpr std::uint64_t work_per_tree_node = 48;
constexpr std::uint64_t most_tree_work = 110'000'000;
constexpr std::size_t remembered_answers = 1 << 16;

std::size_t hash_of_branches(std::span<const RuleTreeBuilder::Branch> branches) {
    std::uint64_t hash = 0;
    for (const RuleTreeBuilder::Branch branch : branches) {
        hash = (hash + branch + 1) * 0x9E3779B97F4A7C15;
    }
    return hash >> 32;
}

} // namespace

RuleTreeBuilder::RuleTreeBuilder(int states) : states_{states}, slots_(1024, undecided), answers_(remembered_answers) {}

RuleTreeBuilder::Branch RuleTreeBuilder::node(std::span<const Branch> children) {
    work_ += work_per_tree_node + states_;
    if (work_ > most_tree_work || children_.size() >= most_tree_children || nodes_ >= most_tree_nodes) {
        throw InputError(
            fmt::format("the rule is too large: its tree takes over {} branches, or too many steps to build",
                        with_commas(std::min(most_tree_children, most_tree_nodes * states_))));
    }
    if (std::ranges::count(children, undecided) == states_) {
        return undecided;
    }
    if (2 * nodes_ >= slots_.size()) {
        slots_.assign(2 * slots_.size(), undecided);
        for (Branch old = 0; old < nodes_; ++old) {
            slot_for(children_of(old)) = old;
        }
    }
    Branch& slot = slot_for(children);
    if (slot == undecided) {
        std::ranges::copy(children, children_.extend(children.size()));
        slot = nodes_++;
    }
    return slot;
}

RuleTreeBuilder::Branch& RuleTreeBuilder::slot_for(std::span<const Branch> children) {
    for (std::size_t at = hash_of_branches(children);; ++at) {
        Branch& slot = slots_[at & (slots_.size() - 1)];
        if (slot == undecided || std::ranges::equal(children_of(slot), children)) {
            return slot;
        }
    }
}

RuleTreeBuilder::Branch RuleTreeBuilder::either(Branch first, Branch second, int levels) {
    if (first == undecided || second == undecided || first == second || levels == 0) {
        return first == undecided ? second : first;
    }
    Answer& answer = answers_[hash_of_branches(std::array{first, second}) % remembered_answers];
    if (answer.first == first && answer.second == second && answer.levels == levels) {
        return answer.result;
    }
    std::array<Branch, max_states> children;
    for (int state = 0; state < states_; ++state) {
        children[state] = either(children_of(first)[state], children_of(second)[state], levels - 1);
    }
    answer = {first, second, levels, node(std::span{children}.first(states_))};
    return answer.result;
}

RuleTree RuleTreeBuilder::finished(Branch root, std::span<const Offset> cells) const {
    RuleTree tree{.states = states_};
    std::vector<Branch> nodes{root};
    for (const Offset& cell : cells) {
        std::vector<Branch>& children = tree.levels.emplace_back(RuleTree::Level{.cell = cell}).children;
        children.reserve(nodes.size() * states_);
        for (const Branch node : nodes) {
            children.insert(children.end(), children_of(node).begin(), children_of(node).end());
        }
        if (&cell == &cells.back()) {
            break;
        }
        nodes.clear();
        std::vector<Branch> numbers(nodes_, undecided);
        for (Branch& child : children) {
            if (numbers[child] == undecided) {
                numbers[child] = static_cast<Branch>(nodes.size());
                nodes.push_back(child);
            }
            child = numbers[child];
        }
    }
    return tree;
}

} // namespace lifebreak
