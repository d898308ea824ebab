#include "survey/rule_nature.hpp"

#include "cpu/simd/worker_pool.hpp"
#include "survey/dish.hpp"
#include "survey/soup_kind.hpp"

#include <cmath>
#include <mutex>
#include <set>
#include <unordered_map>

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

std::vector<RuleNature> natures_of(std::span<const Rule> rules) {
    constexpr std::size_t most_kept = 4096;
    static std::mutex mutex;
    static std::array<std::unordered_map<BlockTable, RuleNature>, max_states + 1> kept;

    std::vector<RuleNature> natures(rules.size());
    WorkerPool pool{0};
    pool.run(std::ssize(rules), pool.size(), [&](std::int64_t index, int /*worker*/) {
        const Rule& rule = rules[index];
        if (!can_be_tried(rule)) {
            return;
        }
        const BlockTable table = block_table(rule);
        auto& alike = kept.at(rule.states());
        std::unique_lock lock{mutex};
        if (const auto known = alike.find(table); known != alike.end()) {
            natures[index] = known->second;
            return;
        }
        lock.unlock();
        natures[index] = nature_of(rule);
        lock.lock();
        if (alike.size() >= most_kept) {
            alike.clear();
        }
        alike.emplace(table, natures[index]);
    });
    return natures;
}

Rule most_promising_rule(const std::function<Rule()>& draw) {
    std::vector<Rule> candidates(16);
    std::ranges::generate(candidates, draw);
    const std::vector<RuleNature> natures = natures_of(candidates);
    return candidates[std::ranges::max_element(natures, {}, promise_of) - natures.begin()];
}

} // namespace lifebreak
