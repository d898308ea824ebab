#include "rules/spellings.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace lifebreak {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr int bits_per_hex_digit = 4;

std::vector<std::uint8_t> hex_values(std::string_view text) {
    if (const auto wrong = text.find_first_not_of(hex_digits); wrong != std::string_view::npos) {
        throw InputError(fmt::format("expected hexadecimal digits at {}", in_quotes(text.substr(wrong))));
    }
    std::vector<std::uint8_t> values(text.size());
    std::ranges::transform(text, values.begin(), [](char digit) { return hex_digits.find(digit); });
    return values;
}

/// One bit for each cell but the centre.
std::vector<std::int8_t> parse_cell_bits(std::string_view text, std::size_t cells) {
    if (text.size() * bits_per_hex_digit != cells - 1) {
        throw InputError(
            fmt::format("at this range N@ takes {} digits, not {}", (cells - 1) / bits_per_hex_digit, text.size()));
    }
    std::vector<std::int8_t> weights;
    for (const std::uint8_t value : hex_values(text)) {
        for (int bit = bits_per_hex_digit - 1; bit >= 0; --bit) {
            weights.push_back(static_cast<std::int8_t>(value >> bit & 1));
        }
    }
    weights.insert(weights.begin() + std::ssize(weights) / 2, 1);
    return weights;
}

/// One or two digits for each cell, whose top bit is the sign.
std::vector<std::int8_t> parse_cell_weights(std::string_view text, std::size_t cells) {
    if (text.size() != cells && text.size() != 2 * cells) {
        throw InputError(fmt::format("at this range NW takes {} or {} digits, not {}", cells, 2 * cells, text.size()));
    }
    const std::vector<std::uint8_t> values = hex_values(text);
    const bool pairs = values.size() > cells;
    const int sign = pairs ? 0x80 : 0x8;
    std::vector<std::int8_t> weights;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const int value = pairs ? values[2 * cell] << bits_per_hex_digit | values[2 * cell + 1] : values[cell];
        weights.push_back(static_cast<std::int8_t>(value < sign ? value : sign - value));
    }
    return weights;
}

std::string spell_cell_bits(std::vector<std::int8_t> weights) {
    weights.erase(weights.begin() + std::ssize(weights) / 2);
    std::string text;
    for (auto cell = weights.begin(); cell != weights.end(); cell += bits_per_hex_digit) {
        text += hex_digits[cell[0] << 3 | cell[1] << 2 | cell[2] << 1 | cell[3]];
    }
    return text;
}

std::string spell_cell_weights(const CountingRule& rule) {
    const bool pairs = std::ranges::any_of(rule.weights, [](int weight) { return std::abs(weight) > 7; });
    const int sign = pairs ? 0x80 : 0x8;
    std::string text;
    for (const std::int8_t weight : rule.weights) {
        text += fmt::format("{:0{}x}", std::abs(weight) + (weight < 0 ? sign : 0), pairs ? 2 : 1);
    }
    text += rule.state_weights.empty() ? "" : ",";
    for (const std::uint8_t weight : rule.state_weights) {
        text += hex_digits[weight];
    }
    return text;
}

} // namespace

void parse_neighbourhood(std::string_view text, CountingRule& rule) {
    const char letter = text.empty() ? '\0' : static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    const auto facts = std::ranges::find(neighbourhoods(), letter, &NeighbourhoodFacts::letter);
    if (text.ends_with('l')) {
        throw InputError("triangular grids are not supported");
    }
    if (facts == neighbourhoods().end() || (text.size() > 1 && !is_listed(facts->shape))) {
        throw InputError(fmt::format("N takes one of M N C H 2 B D + X * # A 3 G @ W, not {}", in_quotes(text)));
    }
    rule.neighbourhood = facts->shape;
    if (!is_listed(facts->shape) || rule.range < 1 || rule.range > facts->most_range) {
        return;
    }
    rule.on_hexagons = text.ends_with('h');
    text = text.substr(1, text.size() - (rule.on_hexagons ? 2 : 1));
    const std::size_t side = 2 * rule.range + 1;
    if (facts->shape == Neighbourhood::custom) {
        rule.weights = parse_cell_bits(text, side * side);
        return;
    }
    const auto comma = text.find(',');
    rule.weights = parse_cell_weights(text.substr(0, comma), side * side);
    if (comma != std::string_view::npos) {
        rule.state_weights = hex_values(text.substr(comma + 1));
        if (std::ssize(rule.state_weights) != rule.states) {
            throw InputError(
                fmt::format("the rule has {} states, but weights for {}", rule.states, rule.state_weights.size()));
        }
    }
}

std::string spell_neighbourhood(const CountingRule& rule) {
    return fmt::format("{}{}{}", facts_of(rule.neighbourhood).letter,
                       rule.neighbourhood == Neighbourhood::custom ? spell_cell_bits(rule.weights)
                                                                   : spell_cell_weights(rule),
                       rule.on_hexagons ? "H" : "");
}

} // namespace lifebreak
