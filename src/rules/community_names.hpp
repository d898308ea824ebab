#pragma once

#include "rules/named_rules.hpp"

// The table of names in assets/rule_names.tsv.
namespace lifebreak {

/// Some of these are of families that cannot be run.
[[nodiscard]] std::span<const NamedRule> community_names();

/// The closest matches: those spelled exactly so, else those that differ in letter case, else those that differ in
/// punctuation too. Several can match, since "Hex Life" and "HexLife" are different rules.
[[nodiscard]] std::vector<NamedRule> community_rules_called(std::string_view name);

/// For a spelling in the table whose family cannot be run, that family, as in "a Margolus rule".
[[nodiscard]] std::optional<std::string_view> unsupported_family(std::string_view spelling);

} // namespace lifebreak
