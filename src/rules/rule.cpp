#include "rules/rule.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <limits>
#include <optional>

namespace lifebreak {
namespace {

void check_states(int states) {
    if (states < 2 || states > max_states) {
        throw InputError(fmt::format("the number of states must be from 2 to {}, not {}", max_states, states));
    }
}

/// The counting rule that has this table, if there is one.
std::optional<CountingRule> as_counts(const TableRule& from, Neighbourhood neighbourhood) {
    CountingRule rule{.states = from.states, .neighbourhood = neighbourhood, .birth = {}, .survival = {}};
    const unsigned neighbours = neighbour_bits(neighbourhood);
    for (unsigned block = 0; block < from.table.size(); ++block) {
        if (from.table[block]) {
            ((block & centre_bit) != 0 ? rule.survival : rule.birth).set(std::popcount(block & neighbours), true);
        }
    }
    return block_table(rule) == from.table ? std::optional{rule} : std::nullopt;
}

Rule normalized_table(const TableRule& rule) {
    check_states(rule.states);
    for (const auto shape : {Neighbourhood::moore, Neighbourhood::hexagonal, Neighbourhood::von_neumann}) {
        if (auto counting = as_counts(rule, shape)) {
            return *counting;
        }
    }
    return rule;
}

BlockTable table_of_counts(const CountingRule& rule) {
    BlockTable table;
    const unsigned neighbours = neighbour_bits(rule.neighbourhood);
    for (unsigned block = 0; block < table.size(); ++block) {
        table[block] =
            ((block & centre_bit) != 0 ? rule.survival : rule.birth).contains(std::popcount(block & neighbours));
    }
    return table;
}

} // namespace

int Rule::states() const {
    return visit([](const auto& rule) { return rule.states; });
}

Rule Rule::with_states(int states) const {
    return visit([&](auto rule) -> Rule {
        rule.states = states;
        return rule;
    });
}

int Rule::range() const {
    return visit([](const CountingRule& rule) { return rule.range; }, [](const TableRule& /*rule*/) { return 1; });
}

Neighbourhood Rule::neighbourhood() const {
    return visit([](const CountingRule& rule) { return rule.neighbourhood; },
                 [](const TableRule& /*rule*/) { return Neighbourhood::moore; });
}

Rule normalized(const Rule& rule) {
    return rule.visit([](const CountingRule& counting) -> Rule { return normalized(counting); },
                      [](const TableRule& table) { return normalized_table(table); });
}

CountingRule normalized(CountingRule rule) {
    check_states(rule.states);
    if (rule.range < 1 || rule.range > max_range) {
        throw InputError(fmt::format("the range must be from 1 to {}, not {}", max_range, rule.range));
    }
    if (rule.range > 1 && rule.neighbourhood == Neighbourhood::hexagonal) {
        throw InputError("hexagonal, Hensel and MAP rules must have range 1");
    }
    if (rule.range == 1 && rule.neighbourhood == Neighbourhood::circular) {
        rule.neighbourhood = Neighbourhood::moore;
    }
    const Interval impossible{neighbour_count(rule) + 1, std::numeric_limits<int>::max()};
    rule.birth.remove(impossible);
    rule.survival.remove(impossible);
    const bool single_intervals = rule.birth.intervals().size() == 1 && rule.survival.intervals().size() == 1;
    rule.spelled_with_centre = rule.spelled_with_centre && rule.range > 1 && single_intervals;
    return rule;
}

Interval neighbourhood_row(Neighbourhood neighbourhood, int range, int dy) {
    int reach = range;
    switch (neighbourhood) {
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
    const int range = rule.range();
    for (int dy = -range; dy <= range; ++dy) {
        const Interval row = neighbourhood_row(rule.neighbourhood(), range, dy);
        cells += row.high - row.low + 1;
    }
    return cells - 1;
}

unsigned neighbour_bits(Neighbourhood neighbourhood) {
    unsigned bits = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        const Interval row = neighbourhood_row(neighbourhood, 1, dy);
        for (int dx = row.low; dx <= row.high; ++dx) {
            bits |= block_bit(dx, dy);
        }
    }
    return bits & ~centre_bit;
}

BlockTable block_table(const Rule& rule) {
    return rule.visit([](const CountingRule& counting) { return table_of_counts(counting); },
                      [](const TableRule& table) { return table.table; });
}

int plane_count(const Rule& rule) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(rule.states() - 1)));
}

std::size_t heap_bytes_of(const Rule& rule) {
    const auto* counting = rule.get_if<CountingRule>();
    return counting != nullptr ? counting->birth.intervals().size_bytes() + counting->survival.intervals().size_bytes()
                               : 0;
}

std::uint64_t strobe_period(const Rule& rule) {
    const bool full_space_survives =
        rule.visit([&](const CountingRule& counting) { return counting.survival.contains(neighbour_count(rule)); },
                   [](const TableRule& table) { return table.table.test(511); });
    return fills_empty_space(rule) && !full_space_survives ? rule.states() : 1;
}

bool fills_empty_space(const Rule& rule) {
    return rule.visit([](const CountingRule& counting) { return counting.birth.contains(0); },
                      [](const TableRule& table) { return table.table.test(0); });
}

} // namespace lifebreak
