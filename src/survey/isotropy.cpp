#include "survey/isotropy.hpp"

#include "shared/mixing.h"

#include <algorithm>

namespace lifebreak {
namespace {

bool table_treats_alike(const BlockTable& table, Orientation orientation) {
    for (unsigned block = 0; block < table.size(); ++block) {
        unsigned image = 0;
        for (int cell = 0; cell < 9; ++cell) {
            const Point to = orientation({cell % 3 - 1, cell / 3 - 1});
            if ((block & block_bit(cell % 3 - 1, cell / 3 - 1)) != 0) {
                image |= block_bit(static_cast<int>(to.x), static_cast<int>(to.y));
            }
        }
        if (table[block] != table[image]) {
            return false;
        }
    }
    return true;
}

bool weights_treat_alike(const CountingRule& rule, Orientation orientation) {
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (int dx = -rule.range; dx <= rule.range; ++dx) {
            const Point to = orientation({dx, dy});
            if (cell_weight(rule, dx, dy) != cell_weight(rule, static_cast<int>(to.x), static_cast<int>(to.y))) {
                return false;
            }
        }
    }
    return true;
}

/// A tree has too many neighbourhoods to try each. These are random ones, from sparse at the top to full at the bottom.
Cluster random_states(const ClusterStepper& stepper) {
    constexpr unsigned side = 128;
    const auto live_states = static_cast<unsigned>(stepper.rule().states() - 1);
    std::vector<Cell> cells;
    for (unsigned index = 0; index < side * side; ++index) {
        const unsigned draw = shared::scramble(index + 1);
        if (draw % side <= index / side) {
            cells.push_back({{index % side, index / side}, static_cast<State>(1 + draw / side % live_states)});
        }
    }
    return {cells, stepper.planes()};
}

} // namespace

Cluster turned(const Cluster& cells, Orientation orientation) {
    std::vector<Cell> image = cells.cells();
    for (Cell& cell : image) {
        cell.place = orientation(cell.place);
    }
    return {image, cells.planes()};
}

std::vector<Orientation> orientations_of(ClusterStepper& stepper) {
    const Rule& rule = stepper.rule();
    const auto treats_alike = [&](Orientation orientation) {
        if (has_block_table(rule)) {
            return table_treats_alike(block_table(rule), orientation);
        }
        if (const auto* counting = rule.get_if<CountingRule>()) {
            return weights_treat_alike(*counting, orientation);
        }
        const Cluster sample = random_states(stepper);
        return stepper.stepped(turned(sample, orientation), 0, 1) == turned(stepper.stepped(sample, 0, 1), orientation);
    };
    std::vector<Orientation> alike;
    std::ranges::copy_if(all_orientations, std::back_inserter(alike), treats_alike);
    return alike;
}

} // namespace lifebreak
