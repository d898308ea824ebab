#pragma once

#include "files/output.hpp"
#include "files/source.hpp"
#include "rules/rule.hpp"

#include <optional>

// A rule file that follows a pattern in the same text.
namespace lifebreak {

/// Golly would take a rule's lines for a macrocell's nodes, so there they are comments that start with this.
constexpr std::string_view attached_rule_prefix = "#T ";

/// The name that a line such as "@RULE WireWorld" gives. A pattern's cells end at such a line.
[[nodiscard]] std::optional<std::string_view> attached_rule_name(std::string_view line);

/// Throws an InputError if the text has a rule of that name with a mistake in it.
[[nodiscard]] std::optional<Rule> find_attached_rule(Source& source, std::string_view name);

/// Writes the rule's file with `prefix` before each line, unless it has none or one that comes with Lifebreak or Golly.
void attach_rule(const Rule& rule, std::string_view prefix, const Output& output);

} // namespace lifebreak
