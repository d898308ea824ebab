#include "survey/rule_range.hpp"

#include "rules/hensel.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// Marks the blocks that decide a cell's next state. A dying cell ages whatever its neighbours are.
void note_blocks(const Cluster& cells, BlockTable& seen) {
    const auto note = [&](Point centre) {
        unsigned block = 0;
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                block |= cells.at(centre + Point{dx, dy}) == 1 ? block_bit(dx, dy) : 0;
            }
        }
        seen[block] = seen[block] || cells.at(centre) <= 1;
    };
    for (const Cell& cell : cells.cells()) {
        for (int near = 0; near < 9; ++near) {
            note(cell.place + Point{near % 3 - 1, near / 3 - 1});
        }
    }
}

} // namespace

std::optional<RuleRange> rule_range_of(Cluster cells, std::uint64_t generations, ClusterStepper& stepper) {
    const Rule& rule = stepper.rule();
    if (!has_block_table(rule) || fills_empty_space(rule) || !is_isotropic(block_table(rule))) {
        return std::nullopt;
    }
    BlockTable seen;
    seen.set(0);
    for (std::uint64_t generation = 0; generation < generations; ++generation) {
        note_blocks(cells, seen);
        stepper.step(cells, generation, 1, cells);
    }
    TableRule least{rule.states(), block_table(rule)};
    TableRule greatest = least;
    int free_conditions = 0;
    for (const bool alive : {false, true}) {
        for (int count = 0; count <= 8; ++count) {
            for (const HenselCondition& condition : hensel_conditions(count)) {
                if (std::ranges::none_of(condition.blocks,
                                         [&](unsigned block) { return seen.test(block | (alive ? centre_bit : 0)); })) {
                    set_condition(least.table, condition, alive, false);
                    set_condition(greatest.table, condition, alive, true);
                    ++free_conditions;
                }
            }
        }
    }
    return RuleRange{normalized(least), normalized(greatest), free_conditions};
}

} // namespace lifebreak
