#include "rules/notation.hpp"

#include "rules/hensel.hpp"
#include "rules/history.hpp"
#include "rules/named_rules.hpp"
#include "rules/rule_file.hpp"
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
    if (const auto number = to_number<int>(lower.substr(1)); number && lower[0] == 'w') {
        return wolfram_rule(*number);
    }
    throw InputError("no rule or rule file has this name; try a spelling such as B3/S23");
}

Rule parse_name_or_spelling(std::string_view text) {
    if (const auto named = find_named_rule(text)) {
        return normalized(parse_spelling(named->spelling));
    }
    for (const std::string_view suffix : {"history", "super"}) {
        if (text.size() > suffix.size() && lower_case(text).ends_with(suffix)) {
            const std::string_view base = text.substr(0, text.size() - suffix.size());
            const auto named = find_named_rule(base);
            return with_history(normalized(parse_spelling(named ? named->spelling : base)));
        }
    }
    return normalized(parse_spelling(text));
}

Rule parse_or_find(std::string_view text, const RuleFinder& find) {
    try {
        return parse_name_or_spelling(text);
    } catch (const InputError&) {
        // A file's name may look like a spelling gone wrong.
        for (const RuleFinder& finder : {find, RuleFinder{find_built_in_rule_file}}) {
            if (auto rule = finder ? finder(text) : std::nullopt) {
                return *rule;
            }
        }
        throw;
    }
}

std::string spell_table(const TableRule& rule, bool for_golly) {
    if (is_isotropic(rule.table) || (!for_golly && is_isotropic(rule.table, Neighbourhood::hexagonal))) {
        return spell_birth_survival(rule);
    }
    const auto number = wolfram_number(rule);
    return number ? fmt::format("W{}", *number) : spell_map(rule);
}

std::string spell(const Rule& rule, bool for_golly) {
    return normalized(rule).visit(
        [](const CountingRule& plain) {
            const bool has_short_form = plain.range == 1 && is_convex(plain.neighbourhood);
            return has_short_form ? spell_birth_survival(plain) : spell_ranged(plain);
        },
        [&](const TableRule& plain) { return spell_table(plain, for_golly); },
        [&](const HistoryRule& recording) {
            const Rule base = without_history(recording);
            return (base == Rule{} ? "Life" : spell(base, for_golly)) + "History";
        },
        [](const TreeRule& tree) { return tree.file->name; });
}

RuleText parse_without_spaces(std::string_view text, const RuleFinder& find) {
    RuleText result;
    if (const auto colon = text.find(':'); colon != std::string_view::npos) {
        if (colon + 1 < text.size()) {
            result.topology = parse_topology(lower_case(text.substr(colon + 1)));
        }
        text = text.substr(0, colon);
    }
    result.rule = parse_or_find(text, find);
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

RuleText parse_rule_text(std::string_view text, const RuleFinder& find) {
    std::string compact{text};
    std::erase_if(compact, [](unsigned char c) { return std::isspace(c) != 0; });
    try {
        return parse_without_spaces(compact, find);
    } catch (const InputError& cause) {
        throw InputError(fmt::format("bad rule {}: {}", in_quotes(trimmed(text)), cause.what()));
    }
}

Rule parse_rule(std::string_view text, const RuleFinder& find) {
    return parse_rule_text(text, find).rule;
}

std::string to_string(const Rule& rule) {
    return spell(rule, false);
}

std::string golly_spelling(const Rule& rule) {
    return spell(rule, true);
}

} // namespace lifebreak
