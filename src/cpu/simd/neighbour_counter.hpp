#pragma once

#include "cpu/simd/edge_counter.hpp"

#include <memory>

namespace lifebreak {

/// What all of a rule's counters share. Counts here include the cell itself.
struct CountingPlan {
    explicit CountingPlan(CountingRule counted_rule);

    static constexpr std::uint8_t born_flag = 1;
    static constexpr std::uint8_t survives_flag = 2;

    /// Running sums need straight edges.
    [[nodiscard]] bool uses_running_sums() const { return rule.neighbourhood != Neighbourhood::circular; }

    CountingRule rule;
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
    /// Takes the live cells of the next row, with `range` more to each side. The counts are then those `range` rows up.
    virtual void feed(const Word* alive) = 0;
    /// Marks where a dead cell would be born, and where a live one would survive.
    virtual void judge(Word* born, Word* survives) = 0;
};

/// `plan` must outlive it.
[[nodiscard]] std::unique_ptr<NeighbourCounter> make_neighbour_counter(InstructionSet set, const CountingPlan& plan,
                                                                       int most_width);

} // namespace lifebreak
