#include "rules/rule.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <limits>

namespace lifebreak {
namespace {

void check_limits(const Rule& rule) {
    if (rule.states < 2 || rule.states > max_states) {
        throw InputError(fmt::format("the number of states must be from 2 to {}, not {}", max_states, rule.states));
    }
    if (rule.range < 1 || rule.range > max_range) {
        throw InputError(fmt::format("the range must be from 1 to {}, not {}", max_range, rule.range));
    }
    if (rule.range > 1 && (rule.table || rule.neighbourhood == Neighbourhood::hexagonal)) {
        throw InputError("hexagonal, Hensel and MAP rules must have range 1");
    }
}

/// The counting rule that has this table, if there is one.
std::optional<Rule> as_counts(const BlockTable& table, Neighbourhood neighbourhood, int states) {
    Rule rule{.states = states, .neighbourhood = neighbourhood, .birth = {}, .survival = {}};
    const unsigned neighbours = neighbour_bits(neighbourhood);
    for (unsigned block = 0; block < table.size(); ++block) {
        if (table[block]) {
            ((block & centre_bit) != 0 ? rule.survival : rule.birth).set(std::popcount(block & neighbours), true);
        }
    }
    return block_table(rule) == table ? std::optional{rule} : std::nullopt;
}

} // namespace

Rule normalized(Rule rule) {
    check_limits(rule);
    if (rule.table) {
        for (const auto shape : {Neighbourhood::moore, Neighbourhood::hexagonal, Neighbourhood::von_neumann}) {
            if (auto counting = as_counts(*rule.table, shape, rule.states)) {
                return *counting;
            }
        }
        return {.states = rule.states, .birth = {}, .survival = {}, .table = rule.table};
    }
    if (rule.range == 1 && rule.neighbourhood == Neighbourhood::circular) {
        rule.neighbourhood = Neighbourhood::moore;
    }
    for (CountSet* counts : {&rule.birth, &rule.survival}) {
        counts->remove({neighbour_count(rule) + 1, std::numeric_limits<int>::max()});
    }
    const bool single_intervals = rule.birth.intervals().size() == 1 && rule.survival.intervals().size() == 1;
    rule.spelled_with_centre = rule.spelled_with_centre && rule.range > 1 && single_intervals;
    return rule;
}

Interval neighbourhood_row(const Rule& rule, int dy) {
    const int range = rule.range;
    int reach = range;
    switch (rule.neighbourhood) {
    case Neighbourhood::moore:
        break;
    case Neighbourhood::von_neumann:
        reach = range - std::abs(dy);
        break;
    case Neighbourhood::circular:
        // In whole numbers, d < r + 1/2 is d^2 <= r^2 + r.
        reach = static_cast<int>(std::sqrt(range * range + range - dy * dy));
        break;
    case Neighbourhood::hexagonal:
        return {-range + std::max(dy, 0), range + std::min(dy, 0)};
    }
    return {-reach, reach};
}

int neighbour_count(const Rule& rule) {
    int cells = 0;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        const Interval row = neighbourhood_row(rule, dy);
        cells += row.high - row.low + 1;
    }
    return cells - 1;
}

unsigned neighbour_bits(Neighbourhood neighbourhood) {
    const Rule rule{.neighbourhood = neighbourhood};
    unsigned bits = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        const Interval row = neighbourhood_row(rule, dy);
        for (int dx = row.low; dx <= row.high; ++dx) {
            bits |= block_bit(dx, dy);
        }
    }
    return bits & ~centre_bit;
}

BlockTable block_table(const Rule& rule) {
    if (rule.table) {
        return *rule.table;
    }
    BlockTable table;
    const unsigned neighbours = neighbour_bits(rule.neighbourhood);
    for (unsigned block = 0; block < table.size(); ++block) {
        table[block] =
            ((block & centre_bit) != 0 ? rule.survival : rule.birth).contains(std::popcount(block & neighbours));
    }
    return table;
}

int plane_count(const Rule& rule) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(rule.states - 1)));
}

std::uint64_t strobe_period(const Rule& rule) {
    const bool full_space_survives = rule.table ? rule.table->test(511) : rule.survival.contains(neighbour_count(rule));
    return fills_empty_space(rule) && !full_space_survives ? rule.states : 1;
}

bool fills_empty_space(const Rule& rule) {
    return rule.table ? rule.table->test(0) : rule.birth.contains(0);
}

} // namespace lifebreak
