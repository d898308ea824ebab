#include "rules/count_set.hpp"

#include <algorithm>

namespace lifebreak {

CountSet::CountSet(std::initializer_list<int> counts) {
    for (const int count : counts) {
        set(count, true);
    }
}

CountSet CountSet::of(Interval interval) {
    CountSet result;
    result.add(interval);
    return result;
}

void CountSet::add(Interval interval) {
    if (interval.low > interval.high) {
        return;
    }
    const auto first = std::ranges::lower_bound(intervals_, interval.low - 1, {}, &Interval::high);
    auto last = first;
    for (; last != intervals_.end() && last->low - 1 <= interval.high; ++last) {
        interval = {std::min(interval.low, last->low), std::max(interval.high, last->high)};
    }
    intervals_.insert(intervals_.erase(first, last), interval);
}

void CountSet::remove(Interval interval) {
    CountSet kept;
    for (const Interval& old : intervals_) {
        kept.add({old.low, std::min(old.high, interval.low - 1)});
        if (interval.high < old.high) {
            kept.add({std::max(old.low, interval.high + 1), old.high});
        }
    }
    *this = std::move(kept);
}

void CountSet::set(int count, bool present) {
    if (present) {
        add({count, count});
    } else {
        remove({count, count});
    }
}

bool CountSet::contains(int count) const {
    const auto found = std::ranges::lower_bound(intervals_, count, {}, &Interval::high);
    return found != intervals_.end() && found->low <= count;
}

} // namespace lifebreak
