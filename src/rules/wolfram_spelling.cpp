#include "rules/spellings.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// A block's top row is its highest three bits.
constexpr int top_row_shift = 6;

} // namespace

TableRule wolfram_rule(int number) {
    if (number < 0 || number > 254 || number % 2 != 0) {
        throw InputError(fmt::format("a Wolfram rule's number must be even, and from 0 to 254, not {}", number));
    }
    TableRule rule;
    for (unsigned block = 0; block < rule.table.size(); ++block) {
        rule.table[block] = (block & centre_bit) != 0 || (number >> (block >> top_row_shift) & 1) != 0;
    }
    return rule;
}

std::optional<int> wolfram_number(const TableRule& rule) {
    int number = 0;
    for (unsigned above = 1; above < 8; ++above) {
        number |= int{rule.table[above << top_row_shift]} << above;
    }
    return wolfram_rule(number) == rule ? std::optional{number} : std::nullopt;
}

} // namespace lifebreak
