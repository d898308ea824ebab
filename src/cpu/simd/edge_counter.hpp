#pragma once

#include "cpu/instruction_set.hpp"
#include "rules/rule.hpp"
#include "world/grid.hpp"

#include <memory>

namespace lifebreak {

/// Counters work on whole batches of this many cells, so the rows that they get have room for those.
constexpr int counted_batch = 64;

constexpr int whole_batches(int cells) {
    return static_cast<int>(divide_up(cells, counted_batch) * counted_batch);
}

/// Works out by how much each cell's count exceeds that of the cell above: the live cells on its neighbourhood's lower
/// edge, less those just over the upper edge. `Change` is std::int8_t or std::int16_t, and has to hold only that.
template <typename Change>
class EdgeCounter {
public:
    EdgeCounter() = default;
    EdgeCounter(const EdgeCounter&) = delete;
    EdgeCounter& operator=(const EdgeCounter&) = delete;
    virtual ~EdgeCounter() = default;

    /// Starts on a row of `width` cells, with nothing alive above.
    virtual void restart(int width) = 0;
    /// Takes the live cells of the next row, with `range` more to each side, and gives the changes `range` rows up.
    /// The changes must start at a cache line.
    virtual void feed(const Word* alive, Change* changes) = 0;
};

/// For squares and diamonds, at a cost that does not depend on the range.
template <typename Change>
[[nodiscard]] std::unique_ptr<EdgeCounter<Change>> make_straight_edge_counter(InstructionSet set,
                                                                              const CountingRule& rule, int most_width);

/// For circles, at a cost in proportion to the range.
template <typename Change>
[[nodiscard]] std::unique_ptr<EdgeCounter<Change>> make_curved_edge_counter(InstructionSet set,
                                                                            const CountingRule& rule, int most_width);

} // namespace lifebreak
