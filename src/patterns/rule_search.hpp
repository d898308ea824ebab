#pragma once

#include "patterns/pattern_file.hpp"
#include "rules/notation.hpp"

#include <filesystem>

// Turning a rule's text into a rule, with the .rule files that it may name. docs/rules.md gives the order.
namespace lifebreak {

/// Where a rule's file is looked for before the user's rules folder, the built-in files and an installed Golly.
struct RuleSearch {
    /// A pattern's text, which may end with the rule.
    std::shared_ptr<Source> source;
    std::shared_ptr<const ZipArchive> archive;
    std::vector<std::filesystem::path> folders;
};

/// Looks in the file, in its archive, beside it, and then in `folders`. Throws an InputError if one is no folder.
[[nodiscard]] RuleSearch search_around(const PatternFile& file, std::span<const std::string> folders = {});

/// As `parse_rule_text`. A text that was typed may also be the path of a .rule file.
[[nodiscard]] RuleText find_rule(std::string_view text, const RuleSearch& search = {},
                                 NameOrigin origin = NameOrigin::typed);

/// The rule and surface that a file names, or Life. A failure names the file's line.
[[nodiscard]] RuleText rule_of_file(const PatternFile& file, std::span<const std::string> folders = {});

/// The file on a disk that a search for the rule's name leads to, for watching it.
[[nodiscard]] std::optional<std::filesystem::path> path_of_rule_file(std::string_view name, const RuleSearch& search);

/// Whether it is one of the built-in files, or of those that come with the installed Golly.
[[nodiscard]] bool is_standard_rule_file(const RuleFile& file);

/// Where a user keeps their own .rule files. It may not exist.
[[nodiscard]] std::optional<std::filesystem::path> user_rules_folder();

} // namespace lifebreak
