#include "cpu/reference_step.hpp"

namespace lifebreak {
namespace {

/// Looks at a cell's neighbours in a rectangle of states that holds them all.
class Surroundings {
public:
    Surroundings(const Rule& rule, std::int64_t width) : range_{rule.range()}, width_{width} {
        for (int dy = -range_; dy <= range_; ++dy) {
            rows_.push_back(neighbourhood_row(rule.neighbourhood(), range_, dy));
        }
    }

    /// Calls `visit(dx, dy, alive)` for each cell of the neighbourhood, the cell itself included.
    template <typename Visit>
    void for_each(const State* cell, Visit visit) const {
        for (int dy = -range_; dy <= range_; ++dy) {
            const Interval offsets = rows_[dy + range_];
            for (int dx = offsets.low; dx <= offsets.high; ++dx) {
                visit(dx, dy, cell[dy * width_ + dx] == 1);
            }
        }
    }

private:
    int range_;
    std::int64_t width_;
    std::vector<Interval> rows_;
};

/// Whether a dead cell is born, or a live one survives.
bool is_alive_next(const CountingRule& rule, const Surroundings& around, const State* cell) {
    int count = 0;
    around.for_each(cell, [&](int, int, bool live) { count += live ? 1 : 0; });
    return *cell == 1 ? rule.survival.contains(count - 1) : rule.birth.contains(count);
}

bool is_alive_next(const TableRule& rule, const Surroundings& around, const State* cell) {
    unsigned block = 0;
    around.for_each(cell, [&](int dx, int dy, bool live) { block |= live ? block_bit(dx, dy) : 0; });
    return rule.table[block];
}

template <typename Kind>
State next_state(const Kind& rule, const Surroundings& around, const State* cell) {
    if (*cell <= 1 && is_alive_next(rule, around, cell)) {
        return 1;
    }
    return *cell == 0 || *cell + 1 == rule.states ? State{0} : static_cast<State>(*cell + 1);
}

} // namespace

std::vector<State> reference_step(const Rule& rule, Rect region, const std::function<State(Point)>& state_at,
                                  bool inverted_now, bool inverted_next) {
    const int range = rule.range();
    const Rect seen = region.grown(range);
    std::vector<State> before;
    before.reserve(seen.size().area());
    for (std::int64_t y = seen.y; y < seen.bottom(); ++y) {
        for (std::int64_t x = seen.x; x < seen.right(); ++x) {
            before.push_back(state_at({x, y}) ^ static_cast<State>(inverted_now));
        }
    }
    const Surroundings around{rule, seen.width};
    std::vector<State> after;
    after.reserve(region.size().area());
    rule.visit([&](const auto& kind) {
        for (std::int64_t y = 0; y < region.height; ++y) {
            for (std::int64_t x = 0; x < region.width; ++x) {
                const State* cell = &before[(y + range) * seen.width + x + range];
                after.push_back(next_state(kind, around, cell) ^ static_cast<State>(inverted_next));
            }
        }
    });
    return after;
}

} // namespace lifebreak
