#pragma once

#include "rules/count_set.hpp"
#include "rules/neighbourhood.hpp"

#include <cstdint>
#include <vector>

namespace lifebreak {

constexpr int max_states = 256;
constexpr int max_cell_weight = 127;
constexpr int max_state_weight = 15;

/// A rule that goes by the number of live neighbours: Life-like, Generations, Larger than Life and HROT.
///
/// State 0 is dead and state 1 alive. A live cell that does not survive goes up one state a generation until it reaches
/// `states`, which is 0 again.
struct CountingRule {
    int states = 2;
    int range = 1;
    Neighbourhood neighbourhood = Neighbourhood::moore;
    /// Counts of live neighbours. They include the cell itself only if the neighbourhood weighs it.
    CountSet birth{3};
    CountSet survival{2, 3};
    /// Spelling only: Larger than Life's M1, which writes survival counts one higher.
    bool spelled_with_centre = false;
    /// For a listed neighbourhood: the whole square, row by row. A custom one has 0 or 1, and 1 at the centre.
    std::vector<std::int8_t> weights;
    /// For a weighted neighbourhood: a factor for each state. If there are none, only state 1 counts.
    std::vector<std::uint8_t> state_weights;
    /// Drawing only: a listed neighbourhood is meant for hexagons.
    bool on_hexagons = false;

    bool operator==(const CountingRule&) const = default;
};

/// The next state of a cell that ages.
constexpr int aged_state(int state, int states, bool alive_next) {
    return alive_next ? 1 : state == 0 || state + 1 == states ? 0 : state + 1;
}

/// Drops counts that cannot occur, and gives a shape its usual name. Throws an InputError past the limits.
[[nodiscard]] CountingRule normalized(CountingRule rule);

/// Throws an InputError unless a rule can have that many.
void check_state_count(int states);

[[nodiscard]] inline Interval neighbourhood_row(const CountingRule& rule, int dy) {
    return neighbourhood_row(rule.neighbourhood, rule.range, dy);
}

// Engines add up a cell's "sum": each cell's weight times its state's, over the whole neighbourhood with the centre.

/// It is 0 beyond the range.
[[nodiscard]] int cell_weight(const CountingRule& rule, int dx, int dy);
[[nodiscard]] int state_weight(const CountingRule& rule, int state);
/// The states whose weight is not 0.
[[nodiscard]] std::vector<int> counted_states(const CountingRule& rule);
/// By how much a live cell's sum exceeds its count.
[[nodiscard]] inline int own_share(const CountingRule& rule) {
    return weighs_centre(rule.neighbourhood) ? 0 : 1;
}
/// No sum lies outside.
[[nodiscard]] Interval sum_bounds(const CountingRule& rule);
/// The sum where every cell is in one state.
[[nodiscard]] int uniform_sum(const CountingRule& rule, int state);
/// Whether a cell in state 0 or 1 with that sum is in state 1 next.
[[nodiscard]] inline bool thrives(const CountingRule& rule, bool alive, int sum) {
    return alive ? rule.survival.contains(sum - own_share(rule)) : rule.birth.contains(sum);
}

/// Cells in a row that have one weight, which is not 0.
struct WeightRun {
    int dy = 0;
    Interval dx;
    int weight = 0;
};

[[nodiscard]] std::vector<WeightRun> weight_runs(const CountingRule& rule);
/// The weights by which a cell's sum exceeds that of the cell above it. They reach one row further up.
[[nodiscard]] std::vector<WeightRun> weight_changes(const CountingRule& rule);

} // namespace lifebreak
