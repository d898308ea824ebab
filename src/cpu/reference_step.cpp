#include "cpu/reference_step.hpp"

#include "rules/history.hpp"

namespace lifebreak {
namespace {

/// A cell in a rectangle of states that holds all its neighbours.
struct Surroundings {
    const State* cell;
    std::int64_t width;

    [[nodiscard]] State at(Offset offset) const { return cell[offset.dy * width + offset.dx]; }

    /// The 3x3 block of the cells whose state passes `test`.
    [[nodiscard]] unsigned block(const auto& test) const {
        unsigned bits = 0;
        for (const Offset offset : block_cells) {
            bits |= test(at(offset)) ? block_bit(offset.dx, offset.dy) : 0;
        }
        return bits;
    }
};

// Each of these gives a function from a cell's Surroundings to its next state.

auto transition_of(const CountingRule& rule) {
    std::array<int, max_states> factors{};
    for (const int state : counted_states(rule)) {
        factors[state] = state_weight(rule, state);
    }
    return [&rule, factors, runs = weight_runs(rule)](Surroundings around) {
        int sum = 0;
        for (const WeightRun& run : runs) {
            for (int dx = run.dx.low; dx <= run.dx.high; ++dx) {
                sum += run.weight * factors[around.at({dx, run.dy})];
            }
        }
        const State own = *around.cell;
        return aged_state(own, rule.states, own <= 1 && thrives(rule, own == 1, sum));
    };
}

auto transition_of(const TableRule& rule) {
    return [&rule](Surroundings around) {
        const State own = *around.cell;
        return aged_state(own, rule.states,
                          own <= 1 && rule.table[around.block([](State state) { return state == 1; })]);
    };
}

auto transition_of(const HistoryRule& rule) {
    return [&rule, neighbours = neighbour_bits(rule.neighbourhood)](Surroundings around) {
        const unsigned alive = around.block([](State state) { return state % 2 != 0; });
        const unsigned walls = around.block([](State state) { return state == history::wall; });
        return next_history_state(*around.cell, rule.table[alive], (walls & neighbours) != 0);
    };
}

auto transition_of(const TreeRule& rule) {
    return [&tree = rule.file->tree](Surroundings around) {
        return tree.next_state([&](Offset offset) { return around.at(offset); });
    };
}

} // namespace

std::vector<State> reference_step(const Rule& rule, Rect region, const std::function<State(Point)>& state_at,
                                  bool inverted_now, bool inverted_next, PassGuard& guard) {
    const int range = rule.range();
    const Rect seen = region.grown(range);
    std::vector<State> before;
    before.reserve(seen.size().area());
    for (std::int64_t y = seen.y; y < seen.bottom() && !guard.should_drop(); ++y) {
        for (std::int64_t x = seen.x; x < seen.right(); ++x) {
            before.push_back(state_at({x, y}) ^ static_cast<State>(inverted_now));
        }
    }
    std::vector<State> after;
    after.reserve(region.size().area());
    rule.visit([&](const auto& kind) {
        const auto next_state = transition_of(kind);
        for (std::int64_t y = 0; y < region.height; ++y) {
            for (std::int64_t x = 0; x < region.width; ++x) {
                // At the longest range, one row may take seconds.
                if (x % 64 == 0 && guard.should_drop()) {
                    return;
                }
                const State* cell = &before[(y + range) * seen.width + x + range];
                after.push_back(static_cast<State>(next_state({cell, seen.width}) ^ int{inverted_next}));
            }
        }
    });
    return after;
}

} // namespace lifebreak
