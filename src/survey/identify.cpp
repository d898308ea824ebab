#include "survey/identify.hpp"

#include "patterns/library.hpp"
#include "patterns/pattern.hpp"
#include "rules/notation.hpp"
#include "survey/dish.hpp"
#include "survey/history.hpp"
#include "survey/object_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

/// The community's usual line: a pattern that settles sooner is only a predecessor of what it leaves.
constexpr std::uint64_t shortest_methuselah = 100;
/// Enough for the common guns, before the longer tries.
constexpr std::uint64_t first_look_generations = 2048;
constexpr std::uint64_t most_watched_generations = 40'000;
/// In cells of the box, once for each generation.
constexpr double most_watching_work = 2e10;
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
          generation_{generation % 2}, give_up_{give_up}, history_{start_, generation_, catalogue_.stepper()} {}

    Identity result() {
        if (start_.empty()) {
            return {Identity::Kind::nothing};
        }
        std::optional<Identity> found = watch(first_look_generations, most_watching_work / 8);
        found = found ? found : settle();
        found = found ? found : watch(most_watched_generations, most_watching_work);
        Identity identity = found.value_or(Identity{.after = std::max(history_.age(), unsettled_age_)});
        if (identity.name.empty()) {
            identity.name = name_in_library(identity.after == 0 ? identity.period : 0);
        }
        return identity;
    }

private:
    [[nodiscard]] bool is_given_up() const { return give_up_ && give_up_(); }

    std::optional<Identity> watch(std::uint64_t generations, double work) {
        std::uint64_t next_look = std::max<std::uint64_t>(history_.age(), 512);
        while (history_.age() < generations && history_.work() < work && !is_given_up()) {
            if (const auto recurrence = history_.step()) {
                return settled(recurrence->after,
                               recurrence->body.cells.empty() ? std::vector<Body>{} : std::vector{recurrence->body});
            }
            if (history_.age() >= next_look) {
                next_look += next_look / 4;
                if (const auto growth = history_.growth()) {
                    return growing(*growth);
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Identity> settle() {
        const Dish start{start_,
                         generation_,
                         catalogue_,
                         {.generations = static_cast<std::uint64_t>(1e6 / catalogue_.stepper().cost()),
                          .side = 2 * largest_side_to_identify,
                          .population = 10 * start_.population() + 100'000,
                          .work = 3e11}};
        Dish dish = start;
        if (!dish.run_to_its_end(give_up_) || dish.fate() == Dish::Fate::unsettled) {
            unsettled_age_ = dish.generation() - generation_;
            return std::nullopt;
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
                .shift = growth.is_gun ? Point{} : growth.shift,
                .rules = growth.is_gun ? rule_range(history_.age()) : std::nullopt};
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
    History history_;
    std::uint64_t unsettled_age_ = 0;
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

} // namespace lifebreak
