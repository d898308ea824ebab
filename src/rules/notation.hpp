#pragma once

#include "rules/rule.hpp"
#include "rules/topology.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lifebreak {

/// Everything that a rule's text can say.
struct RuleText {
    Rule rule;
    std::optional<Topology> topology;
};

/// Reads any spelling in docs/rules.md. Throws an InputError that quotes the text and names the cause.
[[nodiscard]] RuleText parse_rule_text(std::string_view text);

/// Reads the same spellings, and drops any topology.
[[nodiscard]] Rule parse_rule(std::string_view text);

/// Whether the text names LifeHistory, which is read as Life with a file's odd states alive.
[[nodiscard]] bool is_life_history(std::string_view text);

/// The canonical spelling, which is Golly's, without a topology.
[[nodiscard]] std::string to_string(const Rule& rule);

} // namespace lifebreak
