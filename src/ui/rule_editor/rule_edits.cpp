#include "ui/rule_editor/rule_edits.hpp"

#include "rules/hensel.hpp"
#include "rules/history.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>

namespace lifebreak {
namespace {

/// Up to here each count is set by itself; beyond, counts come in intervals.
constexpr int few_neighbours = 8;

Fate fate_from(bool born, bool survives) {
    return born ? (survives ? Fate::lives : Fate::flips) : (survives ? Fate::stays : Fate::dies);
}

/// The 3x3 blocks with a dead centre and that many live neighbours.
std::vector<unsigned> blocks_with(int count) {
    std::vector<unsigned> blocks;
    for (unsigned block = 0; block < BlockTable{}.size(); ++block) {
        if ((block & centre_bit) == 0 && std::popcount(block) == count) {
            blocks.push_back(block);
        }
    }
    return blocks;
}

/// A table's nearest counting rule: each count does what most of its arrangements do.
CountingRule by_majority(const TableRule& rule) {
    CountingRule counting{.states = rule.states, .birth = {}, .survival = {}};
    for (int count = 0; count <= few_neighbours; ++count) {
        const std::vector<unsigned> blocks = blocks_with(count);
        const auto mostly = [&](unsigned centre) {
            const auto alive = [&](unsigned block) { return rule.table.test(block | centre); };
            return 2 * std::ranges::count_if(blocks, alive) >= std::ssize(blocks);
        };
        counting.birth.set(count, mostly(0));
        counting.survival.set(count, mostly(centre_bit));
    }
    return counting;
}

CountSet scaled(const CountSet& counts, double factor) {
    CountSet result;
    for (const Interval interval : counts.intervals()) {
        const int low = std::max(static_cast<int>(std::lround(interval.low * factor)), std::min(interval.low, 1));
        result.add({low, std::max(static_cast<int>(std::lround((interval.high + 1) * factor)) - 1, low)});
    }
    return result;
}

int roll(std::mt19937_64& random, int low, int high) {
    return std::uniform_int_distribution{low, high}(random);
}

void flip_condition(BlockTable& table, std::mt19937_64& random) {
    const auto conditions = hensel_conditions(roll(random, 2, 7));
    const HenselCondition& condition = conditions[roll(random, 0, static_cast<int>(conditions.size()) - 1)];
    const bool alive = roll(random, 0, 1) == 1;
    set_condition(table, condition, alive, !has_condition(table, condition, alive));
}

Rule any_rule_like(const Rule& like, std::mt19937_64& random) {
    CountingRule rule{.states = like.states(),
                      .range = like.range(),
                      .neighbourhood = like.neighbourhood(),
                      .birth = {},
                      .survival = {}};
    const int most = neighbour_count(rule);
    if (most > few_neighbours) {
        // Wide rules that neither die nor fill the world are mostly near these shares of the neighbourhood.
        const auto share = [&](int low, int high) {
            return std::max(most * roll(random, 10 * low, 10 * high) / 1000, 1);
        };
        const int born_from = share(22, 34);
        rule.birth.add({born_from, born_from + share(5, 18)});
        rule.survival.add({std::max(born_from - share(0, 7), 0), born_from + share(12, 30)});
        return rule;
    }
    // Birth on 1, or on 2 with only two states, nearly always explodes into noise.
    const int born_from = most < few_neighbours || rule.states > 2 ? roll(random, 2, 3) : 3;
    for (int count = 0; count <= most; ++count) {
        rule.birth.set(count, count == born_from || (count > born_from && roll(random, 0, 9) < 3));
        rule.survival.set(count, roll(random, 0, 9) < (count == 2 || count == 3 ? 7 : 3));
    }
    if (like.get_if<TableRule>() == nullptr) {
        return rule;
    }
    TableRule arranged{rule.states, block_table(rule)};
    for (int flips = 0; flips < 8; ++flips) {
        flip_condition(arranged.table, random);
    }
    return arranged;
}

Rule any_mutation(TableRule rule, std::mt19937_64& random) {
    flip_condition(rule.table, random);
    return rule;
}

Rule any_mutation(CountingRule rule, std::mt19937_64& random) {
    const int most = neighbour_count(rule);
    const bool birth = roll(random, 0, 1) == 1;
    const int least = birth ? 1 : 0;
    CountSet& counts = birth ? rule.birth : rule.survival;
    int count = roll(random, least, most);
    int length = 1;
    if (most > few_neighbours && !counts.empty()) {
        // Moves one end of an interval.
        const Interval interval = counts.intervals()[roll(random, 0, static_cast<int>(counts.intervals().size()) - 1)];
        length = std::max(most / 100, 1);
        const std::array starts{interval.low - length, interval.low, interval.high + 1 - length, interval.high + 1};
        count = std::max(starts.at(roll(random, 0, 3)), least);
    }
    if (const Interval changed{count, count + length - 1}; counts.contains(count)) {
        counts.remove(changed);
    } else {
        counts.add(changed);
    }
    return rule;
}

Rule any_mutation(const HistoryRule& rule, std::mt19937_64& random) {
    return with_history(mutated(without_history(rule), random));
}

/// A rule file is changed by editing it, so this leaves it for a rule near Life.
Rule any_mutation(const TreeRule& /*rule*/, std::mt19937_64& random) {
    return any_mutation(CountingRule{}, random);
}

Rule until_different(const Rule& from, const std::function<Rule()>& make) {
    for (;;) {
        if (Rule rule = normalized(make()); rule != from) {
            return rule;
        }
    }
}

} // namespace

Fate fate_of(const Rule& rule, int count) {
    return rule.visit(
        [&](const CountingRule& counting) {
            return fate_from(counting.birth.contains(count), counting.survival.contains(count));
        },
        [&](const TableRule& arranged) {
            const auto of_block = [&](unsigned block) {
                return fate_from(arranged.table.test(block), arranged.table.test(block | centre_bit));
            };
            const std::vector<unsigned> blocks = blocks_with(count);
            const Fate first = of_block(blocks.front());
            return std::ranges::count(blocks, first, of_block) == std::ssize(blocks) ? first : Fate::mixed;
        },
        [](const auto& /*other*/) { return Fate::mixed; });
}

Rule with_fate(const Rule& rule, int count, Fate fate) {
    const bool born = fate == Fate::lives || fate == Fate::flips;
    const bool survives = fate == Fate::lives || fate == Fate::stays;
    return normalized(rule.visit(
        [&](CountingRule counting) -> Rule {
            counting.birth.set(count, born);
            counting.survival.set(count, survives);
            return counting;
        },
        [&](TableRule arranged) -> Rule {
            for (const unsigned block : blocks_with(count)) {
                arranged.table.set(block, born).set(block | centre_bit, survives);
            }
            return arranged;
        },
        [](const auto& other) -> Rule { return other; }));
}

Rule reshaped(const Rule& rule, int range, Neighbourhood neighbourhood) {
    if (range == rule.range() && neighbourhood == rule.neighbourhood()) {
        return rule;
    }
    CountingRule result = rule.visit([](const CountingRule& counting) { return counting; },
                                     [](const TableRule& arranged) { return by_majority(arranged); },
                                     [](const auto& /*other*/) { return CountingRule{}; });
    result.range = range;
    result.neighbourhood =
        range > 1 && neighbourhood == Neighbourhood::hexagonal ? Neighbourhood::moore : neighbourhood;
    const double factor = (neighbour_count(result) + 1.0) / (neighbour_count(rule) + 1.0);
    result.birth = scaled(result.birth, factor);
    result.survival = scaled(result.survival, factor);
    return normalized(result);
}

Rule invented(const Rule& like, std::mt19937_64& random) {
    return until_different(like, [&] { return any_rule_like(like, random); });
}

Rule mutated(const Rule& rule, std::mt19937_64& random) {
    return until_different(rule,
                           [&] { return rule.visit([&](const auto& kind) { return any_mutation(kind, random); }); });
}

} // namespace lifebreak
