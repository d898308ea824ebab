#include "survey/cycle.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

/// Far more than a known oscillator's or spaceship's box swells by, in ranges.
constexpr std::int64_t most_swelling = 64;

/// An interval along one axis that moves steadily, and always holds a body.
struct Track {
    Track(const Body& body, std::uint64_t now, Axis axis) {
        const Rect reach = body.cycle.reach.moved(body.cells.box().corner());
        const Rect lagging = enclosing(reach, reach.moved(-body.cycle.shift));
        speed = static_cast<double>(axis == Axis::x ? body.cycle.shift.x : body.cycle.shift.y) /
                static_cast<double>(body.cycle.period);
        low = static_cast<double>(axis == Axis::x ? lagging.x : lagging.y) +
              speed * static_cast<double>(now - body.generation);
        high = low + static_cast<double>(axis == Axis::x ? lagging.width : lagging.height);
    }

    double speed;
    double low;
    double high;
};

} // namespace

std::optional<Cycle> cycle_of(const Cluster& cells, std::uint64_t generation, std::uint64_t longest_period,
                              ClusterStepper& stepper) {
    const Rect start = cells.box();
    const std::int64_t swelling = most_swelling * stepper.range();
    Rect reach = start;
    Cluster now;
    Cluster milestone;
    for (std::uint64_t period = 1; period <= longest_period; ++period) {
        stepper.step(period == 1 ? cells : now, generation + period - 1, 1, now);
        reach = enclosing(reach, now.box());
        if (period % stepper.strobe() != 0) {
            continue;
        }
        if (now.has_shape_of(cells)) {
            return Cycle{period, now.box().corner() - start.corner(), reach.moved(-start.corner())};
        }
        // It has died, or fallen into a cycle that the start is no part of, or is flying apart.
        if (now.has_shape_of(milestone) || now.empty() || now.box().width > 4 * start.width + swelling ||
            now.box().height > 4 * start.height + swelling) {
            break;
        }
        if (period >= 4 && std::has_single_bit(period)) {
            milestone = now;
        }
    }
    return std::nullopt;
}

Cycle known_cycle(const Cluster& cells, std::uint64_t generation, ClusterStepper& stepper) {
    const Point corner = cells.box().corner();
    Rect reach = cells.box();
    Cluster now;
    for (std::uint64_t period = 1;; ++period) {
        stepper.step(period == 1 ? cells : now, generation + period - 1, 1, now);
        reach = enclosing(reach, now.box());
        if (period % stepper.strobe() == 0 && now.has_shape_of(cells)) {
            return {period, now.box().corner() - corner, reach.moved(-corner)};
        }
    }
}

std::vector<Cluster> phases_of(const Cluster& cells, std::uint64_t generation, std::uint64_t period,
                               ClusterStepper& stepper) {
    std::vector<Cluster> phases(period);
    phases.front() = cells;
    for (std::uint64_t phase = 1; phase < period; ++phase) {
        stepper.step(phases[phase - 1], generation + phase - 1, 1, phases[phase]);
    }
    return phases;
}

Cluster Body::at(std::uint64_t when, ClusterStepper& stepper) const {
    const auto elapsed = static_cast<std::int64_t>(when - generation);
    const auto period = static_cast<std::int64_t>(cycle.period);
    const std::int64_t laps = divide_down(elapsed, period);
    Cluster result = stepper.stepped(cells, generation, wrapped(elapsed, period));
    result.move({laps * cycle.shift.x, laps * cycle.shift.y});
    return result;
}

Rect Body::swept(std::uint64_t first, std::uint64_t last) const {
    const auto reach_at = [&](std::uint64_t when) {
        const auto laps = static_cast<std::int64_t>((when - generation) / cycle.period);
        return cycle.reach.moved(cells.box().corner() + Point{laps * cycle.shift.x, laps * cycle.shift.y});
    };
    return enclosing(reach_at(first), reach_at(last));
}

std::uint64_t first_meeting(const Body& a, const Body& b, std::uint64_t now, std::int64_t distance) {
    double first = 0;
    double last = 1e18;
    for (const Axis axis : {Axis::x, Axis::y}) {
        const Track one{a, now, axis};
        const Track other{b, now, axis};
        // They are near while the first has gained between these two amounts on the second.
        const double least = other.low - one.high - static_cast<double>(distance);
        const double most = other.high - one.low + static_cast<double>(distance);
        if (const double speed = one.speed - other.speed; speed != 0) {
            first = std::max(first, std::min(least / speed, most / speed));
            last = std::min(last, std::max(least / speed, most / speed));
        } else if (least > 0 || most < 0) {
            return no_generation;
        }
    }
    return first <= last ? now + static_cast<std::uint64_t>(std::floor(first)) : no_generation;
}

} // namespace lifebreak
