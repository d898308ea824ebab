#include "survey/growth.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// Sorted cells as they would be after a move that takes the first to (0, 0).
std::vector<Cell> from_first(std::vector<Cell> cells) {
    const Point first = cells.empty() ? Point{} : cells.front().place;
    for (Cell& cell : cells) {
        cell.place = cell.place - first;
    }
    return cells;
}

std::vector<Cell> cells_within(std::vector<Cell> cells, Rect region) {
    std::erase_if(cells, [&](const Cell& cell) { return !region.contains(Rect::at(cell.place, {1, 1})); });
    return cells;
}

/// How far out a place is towards the west, north, east or south.
std::int64_t outwards(Point place, int side) {
    return (side % 2 == 0 ? place.x : place.y) * (side < 2 ? -1 : 1);
}

std::int64_t furthest(const std::vector<Cell>& cells, int side) {
    return outwards(std::ranges::max(cells, {}, [&](const Cell& cell) { return outwards(cell.place, side); }).place,
                    side);
}

std::vector<Cell> front_of(std::vector<Cell> cells, int side, std::int64_t depth) {
    const std::int64_t back = furthest(cells, side) - depth;
    std::erase_if(cells, [&](const Cell& cell) { return outwards(cell.place, side) <= back; });
    return cells;
}

/// A dish that gains `gain` cells in every `lap` generations. The period of what makes them divides that.
class Grower {
public:
    Grower(const Dish& dish, Rect home, std::uint64_t lap, std::int64_t gain)
        : dish_{dish}, cells_{dish.cells()}, home_{home}, lap_{lap}, gain_{gain} {}

    [[nodiscard]] SteadyGrowth growth() const {
        const std::vector<Cell> at_home = cells_within(cells_, home_);
        bool is_home_known = false;
        std::optional<SteadyGrowth> puffer;
        Dish later = dish_;
        for (std::uint64_t period = 1; period <= lap_ && !(is_home_known && puffer); ++period) {
            if (lap_ % period != 0) {
                continue;
            }
            later = later.later(dish_.generation() + period - later.generation());
            const std::vector<Cell> cells = later.cells();
            if (!is_home_known && cells_within(cells, home_) == at_home) {
                is_home_known = true;
                // The ash that a puffer leaves at home repeats too, but nothing is gained at that pace.
                if (period > 2 && gains_with(period)) {
                    return {true, period};
                }
            }
            puffer = puffer ? puffer : repeating_front(cells, period);
        }
        return puffer.value_or(SteadyGrowth{});
    }

private:
    /// Spaceships pulse, so the gain may be even only over several periods.
    [[nodiscard]] bool gains_with(std::uint64_t period) const {
        constexpr std::size_t most_periods = 8;
        std::vector<bool> is_even{false};
        for (Dish later = dish_; is_even.size() <= 2 * most_periods;) {
            later = later.later(period);
            const auto gained = static_cast<std::int64_t>(later.population()) - std::ssize(cells_);
            is_even.push_back(gained * static_cast<std::int64_t>(lap_) ==
                              gain_ * static_cast<std::int64_t>(is_even.size() * period));
            if (is_even.size() % 2 != 0 && is_even.back() && is_even[is_even.size() / 2]) {
                return true;
            }
        }
        return false;
    }

    /// The front is a quarter of the way back home, since the engine alone may repeat sooner than its exhaust does.
    [[nodiscard]] std::optional<SteadyGrowth> repeating_front(const std::vector<Cell>& later,
                                                              std::uint64_t period) const {
        for (int side = 0; side < 4; ++side) {
            const std::int64_t depth = (furthest(cells_, side) - outwards(home_.corner(), side)) / 4;
            const std::vector<Cell> before = front_of(cells_, side, depth);
            const std::vector<Cell> after = front_of(later, side, depth);
            // A front of few cells is only a spaceship that got away early.
            if (50 * before.size() > cells_.size() && from_first(before) == from_first(after) &&
                before.front() != after.front()) {
                return SteadyGrowth{false, period, after.front().place - before.front().place};
            }
        }
        return std::nullopt;
    }

    const Dish& dish_;
    std::vector<Cell> cells_;
    Rect home_;
    std::uint64_t lap_;
    std::int64_t gain_;
};

} // namespace

std::optional<SteadyGrowth> GrowthWatch::see(const Dish& dish) {
    populations_.push_back(static_cast<std::int64_t>(dish.population()));
    if (populations_.size() < next_look_) {
        return std::nullopt;
    }
    next_look_ += next_look_ / 16;
    const std::size_t lag = steady_lag();
    const std::int64_t gain = populations_.back() - populations_[populations_.size() - 1 - lag];
    if (gain <= 0) {
        return std::nullopt;
    }
    return Grower{dish, home_, lag * ClusterStepper::most_generations, gain}.growth();
}

// The gain may differ from one phase to the next, since what has been left behind can pulse.
std::size_t GrowthWatch::steady_lag() const {
    const std::size_t count = populations_.size();
    for (std::size_t lag = 1; 6 * lag <= count; ++lag) {
        std::size_t at = count / 2;
        while (at < count && populations_[at] + populations_[at - 2 * lag] == 2 * populations_[at - lag]) {
            ++at;
        }
        if (at == count) {
            return lag;
        }
    }
    return 0;
}

} // namespace lifebreak
