#include "rules/history.hpp"

#include "rules/tables/tree_builder.hpp"

#include <lifebreak/error.hpp>

#include <array>

namespace lifebreak {
namespace {

/// The tree below the cells that have been asked for. A neighbour is alive, a wall or neither.
RuleTreeBuilder::Branch history_branch(RuleTreeBuilder& builder, const HistoryRule& rule, std::span<const Offset> cells,
                                       unsigned block, bool beside_wall) {
    std::array<RuleTreeBuilder::Branch, history::states> children{};
    const unsigned bit = block_bit(cells.front().dx, cells.front().dy);
    for (int state = 0; state < history::states; ++state) {
        const unsigned known = state % 2 != 0 ? block | bit : block;
        if (bit == centre_bit) {
            children[state] = next_history_state(state, rule.table[known], beside_wall);
        } else if (state > history::alive && state < history::wall) {
            children[state] = children[state % 2];
        } else {
            const bool is_wall = state == history::wall && (neighbour_bits(rule.neighbourhood) & bit) != 0;
            children[state] = history_branch(builder, rule, cells.subspan(1), known, beside_wall || is_wall);
        }
    }
    return builder.node(children);
}

} // namespace

HistoryRule with_history(const Rule& base) {
    if (base.states() != 2 || base.range() != 1) {
        throw InputError("History and Super go with rules of two states and range 1");
    }
    const Rule plain = normalized(TableRule{.table = block_table(base)});
    return {block_table(plain), is_hexagonal(plain) ? Neighbourhood::hexagonal : plain.neighbourhood()};
}

Rule without_history(const HistoryRule& rule) {
    return normalized(TableRule{.table = rule.table});
}

const StatePalette& history_palette() {
    static const StatePalette palette{
        {std::nullopt, "dead"},
        {StateColour{90, 235, 110}, "alive"},
        {StateColour{35, 55, 140}, "once alive"},
        {StateColour{240, 245, 235}, "marked, alive"},
        {StateColour{225, 60, 60}, "marked, dead"},
        {StateColour{250, 220, 60}, "alive from the start"},
        {StateColour{120, 120, 130}, "wall"},
    };
    return palette;
}

RuleTree history_tree(const HistoryRule& rule) {
    RuleTreeBuilder builder{history::states};
    return builder.finished(history_branch(builder, rule, block_cells, 0, false), block_cells);
}

} // namespace lifebreak
