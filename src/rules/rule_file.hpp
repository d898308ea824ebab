#pragma once

#include "rules/rule.hpp"

#include <optional>
#include <string_view>

namespace lifebreak {

constexpr std::size_t max_rule_file_bytes = 16 << 20;

/// Reads Golly's .rule format into a TreeRule. Throws an InputError that gives `source`, which is the file's name, the
/// line and the cause. If the text is the end of a longer file, `first_line` says where it starts.
[[nodiscard]] Rule parse_rule_file(std::string_view text, std::string_view source, int first_line = 1);

/// Whether the text has a table or a tree. Golly also keeps files that only hold colours and icons.
[[nodiscard]] bool defines_transitions(std::string_view text);

/// The names of our own rule files, which are in assets/rules.
[[nodiscard]] std::vector<std::string_view> built_in_rule_files();
/// Ignores letter case, spaces and punctuation in the name.
[[nodiscard]] std::optional<Rule> find_built_in_rule_file(std::string_view name);

} // namespace lifebreak
