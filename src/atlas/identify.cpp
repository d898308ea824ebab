#include "atlas/identify.hpp"

#include "cpu/simd_engine.hpp"
#include "support/text.hpp"
#include "world/simulation.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace lifebreak {
namespace {

constexpr std::uint64_t most_generations_to_identify = 20'000;
constexpr std::uint64_t most_updates_to_identify = 10'000'000'000;
/// In cells at range 1: far more than a known oscillator's or spaceship's box swells by.
constexpr std::int64_t most_swelling = 256;

std::unique_ptr<Engine> one_thread_engine(Space space, const Rule& rule) {
    return make_simd_engine(space, rule, {.threads = 1});
}

/// The generations after which empty space is empty again.
std::uint64_t background_period(const Rule& rule) {
    Simulation space{one_thread_engine, {1, 1}, rule};
    while (std::cmp_less(space.generation(), rule.states())) {
        space.step(1);
        if (space.census().population == 0) {
            return space.generation();
        }
    }
    throw InputError("this rule fills empty space for good, so no pattern stands alone in it");
}

/// An endless plane, as a torus that is made anew whenever the pattern comes near its edge.
class Plane {
public:
    /// A call of `step` runs `stride` generations.
    Plane(const Grid& cells, const Rule& rule, std::uint64_t stride)
        : stride_{stride}, reach_{rule.range() * static_cast<std::int64_t>(stride)}, world_{one_thread_engine,
                                                                                            {1, 1},
                                                                                            rule} {
        start_world(cells);
        look();
    }

    void step() {
        const Size size = world_.size();
        const std::int64_t clearance = std::min(
            {bounds_.x, bounds_.y, size.width - bounds_.x - bounds_.width, size.height - bounds_.y - bounds_.height});
        if (clearance < reach_) {
            origin_ = corner();
            start_world(shape_);
        }
        world_.step(stride_);
        updates_ += stride_ * world_.size().area();
        look();
    }

    /// The box round the cells that are not dead, and where it is on the plane.
    [[nodiscard]] const Grid& shape() const { return shape_; }
    [[nodiscard]] Point corner() const { return {origin_.x + bounds_.x, origin_.y + bounds_.y}; }
    [[nodiscard]] std::uint64_t updates() const { return updates_; }

private:
    void start_world(const Grid& cells) {
        const std::int64_t margin = 32 + 2 * reach_;
        const Size size{cells.size().width + 2 * margin, cells.size().height + 2 * margin};
        world_ = {one_thread_engine, size, world_.rule()};
        world_.write({margin, margin}, cells);
        origin_ = {origin_.x - margin, origin_.y - margin};
    }

    void look() {
        bounds_ = world_.census().bounds;
        shape_ = bounds_.empty() ? Grid{} : world_.read(bounds_);
    }

    std::uint64_t stride_;
    std::int64_t reach_;
    Simulation world_;
    /// Where the world's top-left cell lies in the pattern's own coordinates.
    Point origin_;
    Rect bounds_;
    Grid shape_;
    std::uint64_t updates_ = 0;
};

Identity::Kind kind_of_cycle(std::uint64_t period, Point shift) {
    if (shift != Point{}) {
        return Identity::Kind::spaceship;
    }
    return period == 1 ? Identity::Kind::still_life : Identity::Kind::oscillator;
}

} // namespace

Identity identify(const Grid& cells, const Rule& rule, const std::stop_token& stop) {
    const Size span = census_of(cells).bounds.size();
    if (std::max(span.width, span.height) > largest_side_to_identify) {
        throw InputError(fmt::format("these cells span {}; select no more than {} a side to identify", to_string(span),
                                     largest_side_to_identify));
    }
    const std::uint64_t stride = background_period(rule);
    const std::int64_t swelling = most_swelling + 8 * rule.range();
    Plane plane{cells, rule, stride};

    struct Sighting {
        std::uint64_t generation;
        Point corner;
    };
    std::unordered_map<std::uint64_t, Sighting> shapes;
    for (std::uint64_t generation = 0;; generation += stride, plane.step()) {
        const Size size = plane.shape().size();
        if (size.area() == 0) {
            return {Identity::Kind::nothing, generation};
        }
        const auto [entry, fresh] =
            shapes.try_emplace(census_of(plane.shape()).hash, Sighting{generation, plane.corner()});
        if (const Sighting& first = entry->second; !fresh) {
            const Point shift{plane.corner().x - first.corner.x, plane.corner().y - first.corner.y};
            const std::uint64_t period = generation - first.generation;
            return {kind_of_cycle(period, shift), first.generation, period, shift};
        }
        if (size.width > 2 * span.width + swelling || size.height > 2 * span.height + swelling) {
            return {Identity::Kind::spreading, generation};
        }
        if (generation >= most_generations_to_identify || plane.updates() >= most_updates_to_identify ||
            stop.stop_requested()) {
            return {Identity::Kind::unknown, generation};
        }
    }
}

std::string describe_speed(Point shift, std::uint64_t period) {
    const auto far = static_cast<std::uint64_t>(std::max(std::abs(shift.x), std::abs(shift.y)));
    const auto near = static_cast<std::uint64_t>(std::min(std::abs(shift.x), std::abs(shift.y)));
    const std::uint64_t common = std::gcd(std::gcd(far, near), period);
    const std::string per = period == common ? "c" : fmt::format("c/{}", period / common);
    if (near != 0 && near != far) {
        return fmt::format("({},{}){} oblique", far / common, near / common, per);
    }
    return fmt::format("{}{} {}", far == common ? "" : std::to_string(far / common), per,
                       near == 0 ? "orthogonal" : "diagonal");
}

std::string describe(const Identity& identity) {
    const std::string wait = with_commas(identity.after) + (identity.after == 1 ? " generation" : " generations");
    std::string what;
    switch (identity.kind) {
    case Identity::Kind::nothing:
        return identity.after == 0 ? "There are no live cells here." : fmt::format("It dies out after {}.", wait);
    case Identity::Kind::spreading:
        return fmt::format("It spreads, and had not repeated after {}. Guns, puffers and escaping gliders do that.",
                           wait);
    case Identity::Kind::unknown:
        return fmt::format("It had not repeated after {}.", wait);
    case Identity::Kind::still_life:
        what = "a still life";
        break;
    case Identity::Kind::oscillator:
        what = fmt::format("an oscillator of period {}", identity.period);
        break;
    case Identity::Kind::spaceship:
        what = fmt::format("a spaceship of period {} and speed {}", identity.period,
                           describe_speed(identity.shift, identity.period));
        break;
    }
    return identity.after == 0 ? fmt::format("It is {}.", what) : fmt::format("After {} it is {}.", wait, what);
}

} // namespace lifebreak
