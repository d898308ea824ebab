#include "survey/history.hpp"

#include <numeric>

namespace lifebreak {
namespace {

/// The shortest lag at which `holds` is true all through the later half of `count` values. 0 unless that spans four.
template <typename Holds>
std::size_t shortest_late_lag(std::size_t count, Holds holds) {
    for (std::size_t lag = 1; 8 * lag <= count; ++lag) {
        std::size_t at = count / 2;
        while (at < count && holds(at, lag)) {
            ++at;
        }
        if (at == count) {
            return lag;
        }
    }
    return 0;
}

/// The strip of the box along its west, north, east or south side.
Cluster front_cells(const Cluster& cells, int side, std::int64_t depth) {
    const Rect box = cells.box();
    return cells.within({side == 2 ? box.right() - depth : box.x, side == 3 ? box.bottom() - depth : box.y,
                         side % 2 == 0 ? depth : box.width, side % 2 == 0 ? box.height : depth});
}

} // namespace

History::History(Cluster cells, std::uint64_t generation, ClusterStepper& stepper)
    : stepper_{stepper}, start_{generation}, home_{cells.box()}, cells_{std::move(cells)}, shapes_{{cells_.shape_hash(),
                                                                                                    0}} {}

std::optional<Recurrence> History::step() {
    stepper_.step(cells_, start_ + age(), 1, cells_);
    work_ += static_cast<double>(cells_.box().size().area()) * stepper_.cost();
    populations_.push_back(cells_.population());
    homes_.push_back(cells_.within(home_).shape_hash());
    if (cells_.empty()) {
        return Recurrence{age()};
    }
    const auto [seen, is_new] = shapes_.try_emplace(cells_.shape_hash() + age() % stepper_.strobe(), age());
    // Two shapes can have one hash.
    if (is_new || !stepper_.stepped(cells_, start_ + age(), age() - seen->second).has_shape_of(cells_)) {
        return std::nullopt;
    }
    return Recurrence{seen->second, {cells_, start_ + age(), known_cycle(cells_, start_ + age(), stepper_)}};
}

std::optional<SteadyGrowth> History::growth() {
    // The gain may differ from phase to phase, since what has been left behind can pulse.
    const auto gain = [&](std::size_t at, std::size_t lag) { return populations_[at] - populations_[at - lag]; };
    const std::uint64_t period =
        shortest_late_lag(age(), [&](std::size_t at, std::size_t lag) { return gain(at, lag) == gain(at - lag, lag); });
    if (period == 0 || static_cast<std::int64_t>(gain(age() - 1, period)) <= 0) {
        return std::nullopt;
    }
    // The blinkers that a puffer leaves repeat too, but far sooner than it does. A gun's ships may pulse slower than
    // it.
    const std::uint64_t own =
        shortest_late_lag(age(), [&](std::size_t at, std::size_t lag) { return homes_[at] == homes_[at - lag]; });
    if (own > 2 && std::lcm(own, period) <= 4 * own) {
        return SteadyGrowth{own, true};
    }
    return front_of(period).value_or(SteadyGrowth{period});
}

/// The quickest side of the box whose cells repeat. A shape can take several periods of the population to do so.
std::optional<SteadyGrowth> History::front_of(std::uint64_t period) {
    const std::int64_t depth = 32 * std::int64_t{stepper_.range()};
    std::optional<SteadyGrowth> quickest;
    double top_speed = 0;
    Cluster later = cells_;
    for (std::uint64_t elapsed = period; elapsed <= 4 * period; elapsed += period) {
        later = stepper_.stepped(std::move(later), start_ + age() + elapsed - period, period);
        for (int side = 0; side < 4; ++side) {
            const Cluster before = front_cells(cells_, side, depth);
            const Cluster after = front_cells(later, side, depth);
            const Point shift = after.box().corner() - before.box().corner();
            const double speed =
                static_cast<double>(std::max(std::abs(shift.x), std::abs(shift.y))) / static_cast<double>(elapsed);
            // A front that repeats by itself is a spaceship which was sent out.
            if (after.has_shape_of(before) && speed > top_speed &&
                !cycle_of(before, start_ + age(), elapsed, stepper_)) {
                quickest = {elapsed, false, shift};
                top_speed = speed;
            }
        }
    }
    return quickest;
}

} // namespace lifebreak
