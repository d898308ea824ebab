#include "survey/identify.hpp"

#include "patterns/library.hpp"
#include "patterns/pattern.hpp"
#include "rules/notation.hpp"
#include "survey/growth.hpp"
#include "survey/object_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

/// The community's usual line: a pattern that settles sooner is only a predecessor of what it leaves.
constexpr std::uint64_t shortest_methuselah = 100;
/// A dish compares every sixteenth generation, so a long period is found sooner by looking at each.
constexpr std::uint64_t longest_direct_period = 20'000;
/// In cells of the box, once for each generation.
constexpr double most_direct_work = 2e9;
/// The range of rules is worked out cell by cell.
constexpr std::uint64_t most_cells_for_rule_range = 5'000'000;

Identity::Kind kind_of_cycle(const Cycle& cycle) {
    if (cycle.moves()) {
        return Identity::Kind::spaceship;
    }
    return cycle.period == 1 ? Identity::Kind::still_life : Identity::Kind::oscillator;
}

class Identification {
public:
    Identification(const Grid& cells, const Rule& rule, std::uint64_t generation, const GiveUp& give_up)
        : catalogue_{rule}, start_{cells, {}, catalogue_.stepper().planes()},
          generation_{generation % 2}, give_up_{give_up} {}

    Identity result() {
        if (start_.empty()) {
            return {Identity::Kind::nothing};
        }
        Identity identity = run();
        if (identity.name.empty()) {
            identity.name = name_in_library(identity.after == 0 ? identity.period : 0);
        }
        return identity;
    }

private:
    [[nodiscard]] bool is_given_up() const { return give_up_ && give_up_(); }

    Identity run() {
        ClusterStepper& stepper = catalogue_.stepper();
        const double affordable =
            most_direct_work / stepper.cost() / static_cast<double>(start_.box().grown(32).size().area());
        const std::uint64_t longest = std::min(longest_direct_period, static_cast<std::uint64_t>(affordable));
        if (const auto cycle = is_given_up() ? std::nullopt : cycle_of(start_, generation_, longest, stepper)) {
            return settled(0, {{start_, generation_, *cycle}});
        }
        const Dish start{start_,
                         generation_,
                         catalogue_,
                         {.generations = static_cast<std::uint64_t>(1e6 / stepper.cost()),
                          .side = 4 * largest_side_to_identify,
                          .population = 10 * start_.population() + 200'000,
                          .work = 3e11}};
        Dish dish = start;
        GrowthWatch watch{start_.box()};
        while (dish.fate() == Dish::Fate::running && !is_given_up()) {
            dish.run_a_little();
            if (const auto growth = dish.fate() == Dish::Fate::running ? watch.see(dish) : std::nullopt) {
                return growing(*growth);
            }
        }
        if (dish.fate() != Dish::Fate::settled) {
            return {Identity::Kind::unknown, dish.generation() - generation_};
        }
        return settled(settling_generation(start, dish, catalogue_) - generation_, dish.bodies());
    }

    Identity settled(std::uint64_t after, const std::vector<Body>& bodies) {
        Identity identity{bodies.empty() ? Identity::Kind::nothing : Identity::Kind::ash, after};
        AshCensus census;
        for (const Body& body : bodies) {
            catalogue_.for_each_apgcode(body, [&](const std::string& apgcode) { census.add({apgcode}); });
        }
        identity.objects = census.ranked();
        if (after >= shortest_methuselah && !bodies.empty()) {
            identity.kind = Identity::Kind::methuselah;
        } else if (bodies.size() == 1) {
            const auto& [cells, generation, cycle] = bodies.front();
            identity.kind = kind_of_cycle(cycle);
            identity.period = cycle.period;
            identity.shift = cycle.shift;
            identity.apgcode = catalogue_.apgcode_of(cells, generation, cycle);
            identity.name = common_name(identity.apgcode);
            identity.rules = rule_range(after + cycle.period);
        }
        return identity;
    }

    Identity growing(const SteadyGrowth& growth) {
        return {.kind = growth.is_gun ? Identity::Kind::gun : Identity::Kind::puffer,
                .period = growth.period,
                .shift = growth.period != 0 ? std::optional{growth.shift} : std::nullopt,
                .rules = growth.is_gun ? rule_range(8 * growth.period) : std::nullopt};
    }

    std::optional<RuleRange> rule_range(std::uint64_t generations) {
        return start_.population() * generations <= most_cells_for_rule_range
                   ? rule_range_of(start_, generations, catalogue_.stepper())
                   : std::nullopt;
    }

    /// The title of a built-in pattern of this rule that the cells are, in any orientation and within `period`.
    std::string name_in_library(std::uint64_t period) {
        constexpr std::int64_t largest_library_area = 100'000;
        if (start_.box().size().area() > largest_library_area) {
            return {};
        }
        const std::string code = catalogue_.canonical_code(start_);
        for (const LibraryPattern& pattern : library_patterns()) {
            if (parse_rule(pattern.rule) != catalogue_.stepper().rule()) {
                continue;
            }
            Cluster phase{load_pattern(pattern.file()).cells, {}, start_.planes()};
            const bool may_repeat =
                pattern.group == "oscillators" || pattern.group == "spaceships" || pattern.group == "bugs";
            for (std::uint64_t when = 0; when == 0 || (may_repeat && when < period); ++when) {
                if (phase.population() == start_.population() && catalogue_.canonical_code(phase) == code) {
                    return pattern.title;
                }
                catalogue_.stepper().step(phase, when, 1, phase);
            }
        }
        return {};
    }

    Catalogue catalogue_;
    Cluster start_;
    std::uint64_t generation_;
    const GiveUp& give_up_;
};

} // namespace

void check_span_to_identify(Size span) {
    if (std::max(span.width, span.height) > largest_side_to_identify) {
        throw InputError(fmt::format("these cells span {}; no more than {} a side can be identified", to_string(span),
                                     largest_side_to_identify));
    }
}

Identity identify(const Grid& cells, const Rule& rule, std::uint64_t generation, const GiveUp& give_up) {
    check_span_to_identify(census_of(cells).bounds.size());
    return Identification{cells, rule, generation, give_up}.result();
}

Identity identify(const Simulation& world, const GiveUp& give_up) {
    const Rect box = world.headcount().bounds;
    check_span_to_identify(box.size());
    // A torus holds a flashing rule's cells as they are, which is right in an even generation.
    return identify(box.empty() ? Grid{} : world.read(box), world.rule(),
                    world.space().is_torus() ? 0 : world.generation(), give_up);
}

} // namespace lifebreak
