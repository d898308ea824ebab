#pragma once

#include <initializer_list>
#include <span>
#include <vector>

namespace lifebreak {

/// The counts from `low` to `high`, both included.
struct Interval {
    int low = 0;
    int high = 0;

    bool operator==(const Interval&) const = default;
};

/// A set of neighbour counts, kept as intervals because a wide rule's counts run to a million.
class CountSet {
public:
    CountSet() = default;
    CountSet(std::initializer_list<int> counts);
    /// Empty if `interval` is.
    [[nodiscard]] static CountSet of(Interval interval);

    void add(Interval interval);
    void remove(Interval interval);
    void set(int count, bool present);

    [[nodiscard]] bool contains(int count) const;
    [[nodiscard]] bool empty() const { return intervals_.empty(); }
    /// In rising order; no two touch.
    [[nodiscard]] std::span<const Interval> intervals() const { return intervals_; }

    bool operator==(const CountSet&) const = default;

private:
    std::vector<Interval> intervals_;
};

} // namespace lifebreak
