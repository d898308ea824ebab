#include "survey/rule_nature.hpp"

#include "survey/dish.hpp"
#include "survey/soup_kind.hpp"

#include <cmath>
#include <set>

namespace lifebreak {
namespace {

constexpr int nature_seeds = 48;
/// Nine in ten of Life's seeds settle within these.
constexpr DishLimits nature_limits{.generations = 3000, .side = 320, .population = 4000, .flights = 40};

bool can_be_tried(const Rule& rule) {
    return has_block_table(rule) && !(fills_empty_space(rule) && rule.states() > 2);
}

double promise_of(const RuleNature& nature) {
    // A seed starts with 128 cells. One that ends with several times that has set solid.
    const double sparseness = std::min(1.0, 200 / std::max(nature.mean_population, 1.0));
    const double variety = std::min(nature.kinds_of_object, 15) + (nature.has_spaceships ? 10 : 0);
    return nature.explodes ? 0
                           : nature.settling_share * sparseness * (variety + 0.1) * std::log(nature.mean_age / 16 + 1);
}

} // namespace

RuleNature nature_of(const Rule& rule) {
    RuleNature nature;
    if (!can_be_tried(rule)) {
        return nature;
    }
    Catalogue catalogue{rule};
    std::set<std::string> kinds;
    int tried = 0;
    int settled = 0;
    int grown = 0;
    // A rule that explodes shows it at once, and its seeds are the slowest.
    for (; tried < nature_seeds && (tried < 8 || 2 * settled >= tried); ++tried) {
        Dish dish{{SoupKind{rule}.cells(tried), {}, catalogue.stepper().planes()}, 0, catalogue, nature_limits};
        dish.run_to_its_end();
        for (const Body& body : dish.bodies()) {
            nature.has_spaceships = nature.has_spaceships || body.cycle.moves();
        }
        if (dish.fate() == Dish::Fate::unsettled) {
            // A slow explosion runs out of time first, but has left its seed far behind.
            const Size size = dish.core().box().size();
            grown += dish.generation() < nature_limits.generations || std::min(size.width, size.height) > 96 ? 1 : 0;
            continue;
        }
        ++settled;
        nature.mean_age += static_cast<double>(dish.generation());
        for (const Body& body : dish.bodies()) {
            nature.mean_population += static_cast<double>(body.cells.population());
            catalogue.for_each_apgcode(body, [&](const std::string& apgcode) { kinds.insert(apgcode); });
        }
    }
    nature.explodes = 2 * grown > tried;
    nature.settling_share = static_cast<double>(settled) / tried;
    nature.kinds_of_object = static_cast<int>(kinds.size());
    nature.mean_population /= std::max(settled, 1);
    nature.mean_age /= std::max(settled, 1);
    return nature;
}

Rule most_promising_rule(const std::function<Rule()>& draw) {
    constexpr int candidates = 16;
    Rule best = draw();
    double most_promise = promise_of(nature_of(best));
    for (int tried = 1; tried < candidates && can_be_tried(best); ++tried) {
        Rule rule = draw();
        if (const double promise = promise_of(nature_of(rule)); promise > most_promise) {
            best = std::move(rule);
            most_promise = promise;
        }
    }
    return best;
}

} // namespace lifebreak
