#include "rules/notation.hpp"

#include "rules/hensel.hpp"
#include "rules/named_rules.hpp"
#include "rules/spellings.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <cctype>

namespace lifebreak {
namespace {

bool is_digit_at(std::string_view text, std::size_t at) {
    return at < text.size() && std::isdigit(static_cast<unsigned char>(text[at])) != 0;
}

/// Whether the text starts as some birth and survival spelling does, rather than as a name.
bool looks_like_counts(std::string_view lower) {
    const auto first = lower.find_first_not_of("bsgc");
    return first == std::string_view::npos ||
           (first <= 2 && (is_digit_at(lower, first) || lower[first] == '/' || lower[first] == '_'));
}

Rule parse_spelling(std::string_view text) {
    const std::string lower = lower_case(text);
    if (lower.empty()) {
        throw InputError("it is empty; try B3/S23");
    }
    if (lower.starts_with("map")) {
        return parse_map(text.substr(3));
    }
    if (lower.find(',') != std::string::npos && is_digit_at(lower, lower[0] == 'r' ? 1 : 0)) {
        return parse_ranged(lower);
    }
    if (looks_like_counts(lower)) {
        return parse_birth_survival(lower);
    }
    if (lower[0] == 'w' && to_number<int>(lower.substr(1))) {
        throw InputError("Wolfram's one-dimensional rules are not supported");
    }
    throw InputError("no rule has this name, and Golly's rule tables are not supported; try a spelling such as B3/S23");
}

RuleText parse_without_spaces(std::string_view text) {
    RuleText result;
    if (const auto colon = text.find(':'); colon != std::string_view::npos) {
        if (colon + 1 < text.size()) {
            result.topology = parse_topology(lower_case(text.substr(colon + 1)));
        }
        text = text.substr(0, colon);
    }
    const auto named = find_named_rule(is_life_history(text) ? "Life" : text);
    result.rule = normalized(parse_spelling(named ? named->spelling : text));
    return result;
}

} // namespace

int parse_rule_number(std::string_view text, std::string_view meaning) {
    const auto number = to_number<int>(text);
    if (!number || *number < 0) {
        throw InputError(fmt::format("expected {} but found {}", meaning, text.empty() ? "nothing" : in_quotes(text)));
    }
    return *number;
}

RuleText parse_rule_text(std::string_view text) {
    std::string compact{text};
    std::erase_if(compact, [](unsigned char c) { return std::isspace(c) != 0; });
    try {
        return parse_without_spaces(compact);
    } catch (const InputError& cause) {
        throw InputError(fmt::format("bad rule {}: {}", in_quotes(trimmed(text)), cause.what()));
    }
}

Rule parse_rule(std::string_view text) {
    return parse_rule_text(text).rule;
}

bool is_life_history(std::string_view text) {
    return same_name(text.substr(0, text.find(':')), "LifeHistory");
}

std::string to_string(const Rule& rule) {
    return normalized(rule).visit(
        [](const CountingRule& plain) { return plain.range > 1 ? spell_ranged(plain) : spell_birth_survival(plain); },
        [](const TableRule& plain) {
            return is_isotropic(plain.table) ? spell_birth_survival(plain) : spell_map(plain);
        });
}

} // namespace lifebreak
