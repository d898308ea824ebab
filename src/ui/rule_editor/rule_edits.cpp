#include "ui/rule_editor/rule_edits.hpp"

#include "rules/hensel.hpp"
#include "rules/history.hpp"
#include "rules/spellings.hpp"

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
std::vector<unsigned> blocks_with(int count, Neighbourhood grid) {
    const unsigned neighbours = neighbour_bits(grid);
    std::vector<unsigned> blocks;
    for (unsigned block = 0; block < BlockTable{}.size(); ++block) {
        if ((block & centre_bit) == 0 && std::popcount(block & neighbours) == count) {
            blocks.push_back(block);
        }
    }
    return blocks;
}

CountingRule by_majority(const TableRule& rule) {
    CountingRule counting{.states = rule.states, .neighbourhood = grid_of(rule), .birth = {}, .survival = {}};
    for (int count = 0; count <= highest_count(rule); ++count) {
        const std::vector<unsigned> blocks = blocks_with(count, counting.neighbourhood);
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

void flip_condition(BlockTable& table, Neighbourhood grid, std::mt19937_64& random) {
    const auto conditions = hensel_conditions(roll(random, 2, grid == Neighbourhood::hexagonal ? 5 : 7), grid);
    const HenselCondition& condition = conditions[roll(random, 0, static_cast<int>(conditions.size()) - 1)];
    const bool alive = roll(random, 0, 1) == 1;
    set_condition(table, condition, alive, !has_condition(table, condition, alive));
}

Rule any_rule_like(const Rule& like, std::mt19937_64& random) {
    if (wolfram_number_of(like)) {
        return wolfram_rule(2 * roll(random, 1, 127));
    }
    CountingRule rule = as_counting(like);
    rule.birth = rule.survival = {};
    rule.spelled_with_centre = false;
    const int most = neighbour_count(rule);
    if (most > few_neighbours) {
        // Wide rules that neither die nor fill the world are mostly near these shares of the neighbourhood.
        const auto share = [&](int low, int high) {
            return std::max(static_cast<int>(std::int64_t{most} * roll(random, 10 * low, 10 * high) / 1000), 1);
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
        flip_condition(arranged.table, rule.neighbourhood, random);
    }
    return arranged;
}

Rule any_mutation(TableRule rule, std::mt19937_64& random) {
    if (const auto number = wolfram_number(rule)) {
        // Rule 0 only counts, so it would leave the family.
        const int changed = *number ^ 1 << roll(random, 1, 7);
        return wolfram_rule(changed == 0 ? *number : changed);
    }
    flip_condition(rule.table, grid_of(rule), random);
    return rule;
}

Rule any_mutation(CountingRule rule, std::mt19937_64& random) {
    const int most = neighbour_count(rule);
    const bool birth = roll(random, 0, 1) == 1 && most > 0;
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

Rule any_mutation(const TreeRule& rule, std::mt19937_64& /*random*/) {
    return rule;
}

/// The cell with its images under the turns and reflections of the lattice.
std::vector<Offset> images_of(Offset cell, bool hexagons) {
    std::vector<Offset> images;
    for (int turn = 0; turn < (hexagons ? 6 : 4); ++turn) {
        cell = {hexagons ? cell.dx - cell.dy : -cell.dy, cell.dx};
        images.insert(images.end(), {cell, {cell.dy, cell.dx}});
    }
    return images;
}

/// `rule` with its cells listed, as `shape` and out to `range`.
CountingRule listed(const CountingRule& rule, int range, Neighbourhood shape) {
    CountingRule result = rule;
    result.range = range;
    result.neighbourhood = shape;
    result.on_hexagons = is_hexagonal(rule);
    result.weights.clear();
    for (int dy = -range; dy <= range; ++dy) {
        for (int dx = -range; dx <= range; ++dx) {
            const int weight = cell_weight(rule, dx, dy) - (dx == 0 && dy == 0 ? own_share(rule) : 0);
            result.weights.push_back(static_cast<std::int8_t>(
                shape == Neighbourhood::custom ? int{weight != 0} : std::min(weight, max_cell_weight)));
        }
    }
    return result;
}

/// A custom neighbourhood that is one of the named shapes takes its name.
CountingRule with_shape_named(const CountingRule& custom) {
    for (const NeighbourhoodFacts& facts : neighbourhoods()) {
        CountingRule named = custom;
        named.neighbourhood = facts.shape;
        if (facts.shape < Neighbourhood::gaussian &&
            normalized(listed(normalized(named), custom.range, Neighbourhood::custom)) == custom) {
            return normalized(named);
        }
    }
    return custom;
}

Rule until_different(const Rule& from, const std::function<Rule()>& make) {
    // Where dead cells have a weight, most changes may fill empty space, so that is not held out for without end.
    constexpr int fussy_tries = 100;
    for (int tries = 0;; ++tries) {
        if (Rule rule = normalized(make());
            rule != from && (tries > fussy_tries || !fills_empty_space(rule) || fills_empty_space(from))) {
            return rule;
        }
    }
}

} // namespace

Neighbourhood grid_of(const Rule& rule) {
    return is_hexagonal(rule) ? Neighbourhood::hexagonal : Neighbourhood::moore;
}

int highest_count(const Rule& rule) {
    return rule.get_if<TableRule>() != nullptr ? std::popcount(neighbour_bits(grid_of(rule))) : neighbour_count(rule);
}

std::optional<int> wolfram_number_of(const Rule& rule) {
    const auto* table = rule.get_if<TableRule>();
    return table != nullptr ? wolfram_number(*table) : std::nullopt;
}

CountingRule as_counting(const Rule& rule) {
    const auto* table = rule.get_if<TableRule>();
    return table != nullptr ? by_majority(*table) : rule.get<CountingRule>();
}

Fate fate_of(const Rule& rule, int count) {
    return rule.visit(
        [&](const CountingRule& counting) {
            return fate_from(counting.birth.contains(count), counting.survival.contains(count));
        },
        [&](const TableRule& arranged) {
            const auto of_block = [&](unsigned block) {
                return fate_from(arranged.table.test(block), arranged.table.test(block | centre_bit));
            };
            const std::vector<unsigned> blocks = blocks_with(count, grid_of(rule));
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
            for (const unsigned block : blocks_with(count, grid_of(rule))) {
                arranged.table.set(block, born).set(block | centre_bit, survives);
            }
            return arranged;
        },
        [](const auto& other) -> Rule { return other; }));
}

Rule reshaped(const Rule& rule, int range, Neighbourhood neighbourhood) {
    range = std::min(range, facts_of(neighbourhood).most_range);
    const CountingRule before = as_counting(rule);
    if (range == before.range && neighbourhood == before.neighbourhood) {
        return rule;
    }
    CountingRule result = is_listed(neighbourhood) ? listed(before, range, neighbourhood) : before;
    result.range = range;
    result.neighbourhood = neighbourhood;
    const double factor = (neighbour_count(normalized(result)) + 1.0) / (neighbour_count(before) + 1.0);
    result.birth = scaled(result.birth, factor);
    result.survival = scaled(result.survival, factor);
    return normalized(result);
}

Rule with_weight(const Rule& rule, Offset cell, int weight, bool symmetric) {
    const CountingRule before = as_counting(rule);
    const bool weighted = weighs_centre(before.neighbourhood);
    const int range = before.range;
    CountingRule result = listed(before, range, weighted ? Neighbourhood::weighted : Neighbourhood::custom);
    for (const Offset image : symmetric ? images_of(cell, result.on_hexagons) : std::vector{cell}) {
        if (std::max(std::abs(image.dx), std::abs(image.dy)) <= range) {
            result.weights[(image.dy + range) * (2 * range + 1) + image.dx + range] = static_cast<std::int8_t>(
                weighted ? std::clamp(weight, -max_cell_weight, max_cell_weight) : int{weight != 0});
        }
    }
    return weighted ? normalized(result) : with_shape_named(normalized(result));
}

Rule invented(const Rule& like, std::mt19937_64& random) {
    if (const auto* recording = like.get_if<HistoryRule>()) {
        return with_history(invented(without_history(*recording), random));
    }
    return like.get_if<TreeRule>() != nullptr ? like
                                              : until_different(like, [&] { return any_rule_like(like, random); });
}

Rule mutated(const Rule& rule, std::mt19937_64& random) {
    const auto mutation = [&] { return rule.visit([&](const auto& kind) { return any_mutation(kind, random); }); };
    return rule.get_if<TreeRule>() != nullptr ? rule : until_different(rule, mutation);
}

} // namespace lifebreak
