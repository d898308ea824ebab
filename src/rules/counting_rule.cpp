#include "rules/counting_rule.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace lifebreak {
namespace {

int square_cells(int range) {
    return (2 * range + 1) * (2 * range + 1);
}

std::vector<WeightRun> runs_of(int range, const auto& weight_at) {
    std::vector<WeightRun> runs;
    for (int dy = -range - 1; dy <= range; ++dy) {
        for (int dx = -range, before = 0; dx <= range; ++dx) {
            const int weight = weight_at(dx, dy);
            if (weight != 0 && weight == before) {
                runs.back().dx.high = dx;
            } else if (weight != 0) {
                runs.push_back({dy, {dx, dx}, weight});
            }
            before = weight;
        }
    }
    return runs;
}

/// The negative weights added up, and the positive ones.
Interval weight_totals(const CountingRule& rule) {
    Interval totals;
    for (const WeightRun& run : weight_runs(rule)) {
        (run.weight < 0 ? totals.low : totals.high) += run.weight * (run.dx.high - run.dx.low + 1);
    }
    return totals;
}

void check_weights(const CountingRule& rule) {
    if (is_listed(rule.neighbourhood) && std::ssize(rule.weights) != square_cells(rule.range)) {
        throw InputError(fmt::format("range {} takes {} weights, not {}", rule.range, square_cells(rule.range),
                                     rule.weights.size()));
    }
    // Each state that counts is a pass over the neighbourhood.
    const int most = square_cells(max_patterned_range) / square_cells(rule.range);
    if (!rule.state_weights.empty() && std::ssize(counted_states(rule)) > most) {
        throw InputError(fmt::format("at range {}, at most {} of the states may have a weight", rule.range, most));
    }
}

/// At range 1 several shapes are the same.
Neighbourhood usual_shape(const CountingRule& rule) {
    using enum Neighbourhood;
    if (rule.range > 1 || rule.neighbourhood >= gaussian) {
        return rule.neighbourhood;
    }
    for (const Neighbourhood usual : {moore, von_neumann, hexagonal, saltire}) {
        bool same = true;
        for (int cell = 0; cell < square_cells(1); ++cell) {
            const int dx = cell % 3 - 1;
            const int dy = cell / 3 - 1;
            same = same && shape_weight(usual, 1, dx, dy) == cell_weight(rule, dx, dy);
        }
        if (same) {
            return usual;
        }
    }
    return rule.neighbourhood;
}

} // namespace

void check_state_count(int states) {
    if (states < 2 || states > max_states) {
        throw InputError(fmt::format("the number of states must be from 2 to {}, not {}", max_states, states));
    }
}

CountingRule normalized(CountingRule rule) {
    check_state_count(rule.states);
    if (const NeighbourhoodFacts& facts = facts_of(rule.neighbourhood);
        rule.range < 1 || rule.range > facts.most_range) {
        throw InputError(fmt::format("the range must be from 1 to {}{}, not {}", facts.most_range,
                                     facts.most_range < max_range ? fmt::format(" with N{}", facts.letter) : "",
                                     rule.range));
    }
    if (!is_listed(rule.neighbourhood)) {
        rule.weights.clear();
        rule.on_hexagons = false;
    }
    rule.state_weights.resize(rule.neighbourhood == Neighbourhood::weighted && !rule.state_weights.empty() ? rule.states
                                                                                                           : 0);
    if (counted_states(rule) == std::vector{1} && state_weight(rule, 1) == 1) {
        rule.state_weights.clear();
    }
    check_weights(rule);
    if (rule.neighbourhood == Neighbourhood::custom) {
        rule.weights[rule.weights.size() / 2] = 1;
    }
    rule.neighbourhood = usual_shape(rule);
    const Interval impossible{sum_bounds(rule).high - own_share(rule) + 1, std::numeric_limits<int>::max()};
    rule.birth.remove(impossible);
    rule.survival.remove(impossible);
    const bool single_intervals = rule.birth.intervals().size() == 1 && rule.survival.intervals().size() == 1;
    rule.spelled_with_centre =
        rule.spelled_with_centre && rule.range > 1 && single_intervals && rule.neighbourhood <= Neighbourhood::circular;
    return rule;
}

int cell_weight(const CountingRule& rule, int dx, int dy) {
    if (std::max(std::abs(dx), std::abs(dy)) > rule.range) {
        return 0;
    }
    return is_listed(rule.neighbourhood) ? rule.weights[(dy + rule.range) * (2 * rule.range + 1) + dx + rule.range]
                                         : shape_weight(rule.neighbourhood, rule.range, dx, dy);
}

int state_weight(const CountingRule& rule, int state) {
    return rule.state_weights.empty() ? int{state == 1} : rule.state_weights[state];
}

std::vector<int> counted_states(const CountingRule& rule) {
    std::vector<int> states;
    for (int state = 0; state < rule.states; ++state) {
        if (state_weight(rule, state) != 0) {
            states.push_back(state);
        }
    }
    return states;
}

Interval sum_bounds(const CountingRule& rule) {
    const Interval totals = weight_totals(rule);
    const int factor = rule.state_weights.empty() ? 1 : std::ranges::max(rule.state_weights);
    return {factor * totals.low, factor * totals.high};
}

int uniform_sum(const CountingRule& rule, int state) {
    const int factor = state_weight(rule, state);
    const Interval totals = factor == 0 ? Interval{} : weight_totals(rule);
    return factor * (totals.low + totals.high);
}

std::vector<WeightRun> weight_runs(const CountingRule& rule) {
    if (!is_convex(rule.neighbourhood)) {
        return runs_of(rule.range, [&](int dx, int dy) { return cell_weight(rule, dx, dy); });
    }
    std::vector<WeightRun> runs;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        runs.push_back({dy, neighbourhood_row(rule, dy), 1});
    }
    return runs;
}

std::vector<WeightRun> weight_changes(const CountingRule& rule) {
    return runs_of(rule.range,
                   [&](int dx, int dy) { return cell_weight(rule, dx, dy) - cell_weight(rule, dx, dy + 1); });
}

} // namespace lifebreak
