#include "survey/stability.hpp"

#include "survey/dish.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>

namespace lifebreak {
namespace {

constexpr std::int64_t largest_dish_side = 16'384;

Stability stability_in_dish(const Simulation& world, Rect box, std::uint64_t longest, const GiveUp& give_up) {
    Catalogue catalogue{world.rule()};
    const std::uint64_t first = world.generation() % 2;
    // The end is seen some time after it comes. Other limits stop what grows for ever within seconds.
    const DishLimits limits{.generations = std::max(longest, longest + longest / 2 + 1024),
                            .side = largest_dish_side,
                            .population = 10 * world.headcount().population + 100'000,
                            .flights = 1000 + static_cast<std::size_t>(box.width + box.height),
                            .work = 3e11 + 1e5 * static_cast<double>(box.size().area())};
    const Dish start{box.empty() ? Cluster{} : Cluster{world.read(box), {}, catalogue.stepper().planes()}, first,
                     catalogue, limits};
    Dish dish = start;
    if (!dish.run_to_its_end(give_up) || dish.fate() == Dish::Fate::unsettled) {
        return {false, dish.generation() - first};
    }
    Stability stability{true, settling_generation(start, dish, catalogue) - first, 1};
    for (const Body& body : dish.bodies()) {
        stability.period = std::lcm(stability.period, body.cycle.period);
    }
    return stability;
}

/// Looks at the hash every `stride` generations until one comes again, and then goes back for the exact generations.
class HashWatch {
public:
    HashWatch(const Simulation& world, const EngineFactory& make_engine, const GiveUp& give_up)
        : world_{world}, make_engine_{make_engine}, give_up_{give_up},
          stride_{std::bit_floor<std::uint64_t>(std::max<std::int64_t>(
              64, world.space().is_unbounded() ? 0 : std::max(world.size().width, world.size().height) / 64))} {}

    Stability find(std::uint64_t longest) {
        Simulation ahead = copy();
        std::unordered_map<std::uint64_t, std::uint64_t> seen;
        std::uint64_t age = 0;
        // A cycle that starts just within the limit still has to be gone round.
        for (const std::uint64_t end = std::max(longest, longest + 16 * stride_); age <= end; age += stride_) {
            const Census census = ahead.census();
            if (!census.hashed) {
                break;
            }
            if (const auto [first, is_new] = seen.try_emplace(census.hash + place_of(census), age); !is_new) {
                return refined(ahead, first->second, age - first->second);
            }
            if (!advance(ahead, stride_)) {
                break;
            }
        }
        return {false, age};
    }

private:
    [[nodiscard]] Simulation copy() const { return world_.copied_to(make_engine_, world_.space()); }
    [[nodiscard]] static std::uint64_t place_of(const Census& census) {
        return static_cast<std::uint64_t>(census.bounds.x) * 0x9e3779b97f4a7c15 + census.bounds.y;
    }

    /// Returns false if it gave up.
    bool advance(Simulation& world, std::uint64_t generations) const {
        for (std::uint64_t done = 0; done < generations;) {
            if (give_up_ && give_up_()) {
                return false;
            }
            done += world.step(std::min(stride_, generations - done), give_up_);
        }
        return true;
    }

    /// `ahead` is `lap` generations past `first`, and is as it was then.
    Stability refined(Simulation& ahead, std::uint64_t first, std::uint64_t lap) {
        Stability stability{true, first == 0 ? 0 : first - stride_, lap};
        if (first > 0) {
            Simulation behind = copy();
            if (!advance(behind, stability.after) || !advance(ahead, lap - stride_)) {
                return {false, first};
            }
            for (; stability.after < first && behind.census() != ahead.census(); ++stability.after) {
                behind.step(1);
                ahead.step(1);
            }
        }
        // Off the torus, a flashing rule's cells mean something else in an odd generation.
        const std::uint64_t unit = world_.space().is_torus() ? 1 : strobe_period(world_.rule());
        for (std::uint64_t factor = 2, rest = lap / unit; rest > 1; ++factor) {
            for (bool divides = true; rest % factor == 0; rest /= factor) {
                const Census before = ahead.census();
                divides = divides && advance(ahead, stability.period / factor) && ahead.census() == before;
                stability.period /= divides ? factor : 1;
            }
        }
        return stability;
    }

    const Simulation& world_;
    const EngineFactory& make_engine_;
    const GiveUp& give_up_;
    std::uint64_t stride_;
};

} // namespace

Stability find_stability(const Simulation& world, const EngineFactory& make_engine, std::uint64_t longest,
                         const GiveUp& give_up) {
    const Rect box = world.headcount().bounds;
    const bool fits_a_dish =
        world.space().edges() == Edges::open() && std::max(box.width, box.height) <= largest_dish_side / 2;
    const Stability stability = fits_a_dish ? stability_in_dish(world, box, longest, give_up)
                                            : HashWatch{world, make_engine, give_up}.find(longest);
    return stability.after <= longest ? stability : Stability{false, longest};
}

} // namespace lifebreak
