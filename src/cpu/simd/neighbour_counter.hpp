#pragma once

#include "cpu/simd/edge_counter.hpp"

#include <memory>

namespace lifebreak {

/// What all of a rule's counters share. Counts here are sums, which include the cell itself.
struct CountingPlan {
    explicit CountingPlan(CountingRule counted_rule);

    static constexpr std::uint8_t born_flag = 1;
    static constexpr std::uint8_t survives_flag = 2;

    /// Running sums need straight edges.
    [[nodiscard]] bool uses_running_sums() const { return rule.neighbourhood <= Neighbourhood::von_neumann; }

    [[nodiscard]] bool follows_edges() const {
        return is_convex(rule.neighbourhood) && rule.neighbourhood != Neighbourhood::hexagonal;
    }

    struct Tap {
        Offset cell;
        int weight = 0;
    };

    CountingRule rule;
    /// Those that count.
    std::vector<int> states;
    /// For a shape whose edges are not followed: the cells to add up, by weight.
    std::vector<Tap> taps;
    /// Whether the taps only give the change from the row above.
    bool taps_are_changes = false;
    std::vector<Interval> births;
    std::vector<Interval> survivals;
    /// The flags for each count, which are quicker than a great many intervals.
    std::vector<std::uint8_t> outcomes;
};

/// Keeps the neighbour counts of a row of cells while it moves down the world.
class NeighbourCounter {
public:
    NeighbourCounter() = default;
    NeighbourCounter(const NeighbourCounter&) = delete;
    NeighbourCounter& operator=(const NeighbourCounter&) = delete;
    virtual ~NeighbourCounter() = default;

    /// Starts on a row of `width` cells, with nothing alive above.
    virtual void restart(int width) = 0;
    /// Takes the cells of the next row that are in a state, with `range` more to each side. After each of the plan's
    /// states in turn, the counts are those `range` rows up.
    virtual void feed(const Word* cells, int state) = 0;
    /// Marks where a dead cell would be born, and where a live one would survive.
    virtual void judge(Word* born, Word* survives) = 0;
};

/// `plan` must outlive it.
[[nodiscard]] std::unique_ptr<NeighbourCounter> make_neighbour_counter(InstructionSet set, const CountingPlan& plan,
                                                                       int most_width);

} // namespace lifebreak
