#include "patterns/formats/attached_rule.hpp"

#include "files/line_reader.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/post.hpp"
#include "patterns/rule_search.hpp"
#include "rules/named_rules.hpp"
#include "rules/rule_file.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

std::string_view without_rule_prefix(std::string_view line) {
    // An empty line has lost the prefix's space.
    const std::string_view mark = trimmed(attached_rule_prefix);
    return line == mark ? "" : line.substr(line.starts_with(attached_rule_prefix) ? attached_rule_prefix.size() : 0);
}

/// In a post, the heading may follow a tag or the forum's own words on its line.
std::string_view from_rule_heading(std::string_view line) {
    const std::size_t at = line.starts_with('#') ? std::string_view::npos : line.find("@RULE ");
    return at == std::string_view::npos ? line : line.substr(at);
}

/// Reads from the heading at the reader's line to the next rule or the end of the block of code.
std::string take_attached_rule(LineReader& lines) {
    const bool prefixed = lines.line().starts_with(attached_rule_prefix);
    std::string text{from_rule_heading(without_rule_prefix(lines.line()))};
    // Before the transitions comes a description, in which anything may stand.
    bool described = false;
    while (text.size() <= max_rule_file_bytes && lines.next()) {
        const std::string_view line = prefixed ? without_rule_prefix(lines.line()) : lines.line();
        if (described && attached_rule_name(from_rule_heading(line))) {
            break;
        }
        const std::size_t end = described ? end_of_code(line) : std::string_view::npos;
        (text += '\n').append(lines.indentation()).append(line.substr(0, end));
        if (end != std::string_view::npos) {
            break;
        }
        described = described || (line.starts_with('@') && defines_transitions(line));
    }
    return text + '\n';
}

} // namespace

std::optional<std::string_view> attached_rule_name(std::string_view line) {
    const auto rest = after_keyword(without_rule_prefix(line), "@rule");
    return rest ? std::optional{rest->substr(0, rest->find_first_of(" \t"))} : std::nullopt;
}

std::optional<Rule> find_attached_rule(Source& source, std::string_view name) {
    for (LineReader lines{source}; lines.next_with_text();) {
        if (const auto found = attached_rule_name(from_rule_heading(lines.line())); found && same_name(*found, name)) {
            const auto first_line = static_cast<int>(std::min<std::uint64_t>(lines.number(), 1'000'000'000));
            return parse_rule_file(take_attached_rule(lines), source.name(), first_line);
        }
    }
    return std::nullopt;
}

void attach_rule(const Rule& rule, std::string_view prefix, const Output& output) {
    const auto* tree = rule.get_if<TreeRule>();
    if (tree == nullptr || is_standard_rule_file(*tree->file)) {
        return;
    }
    std::string text;
    for (const std::string_view line : split(trimmed(tree->file->text), '\n')) {
        // Whatever stands above the heading would be taken for a part of the pattern.
        if (!text.empty() || attached_rule_name(trimmed(line))) {
            text.append(prefix).append(text.empty() ? trimmed(line) : line) += '\n';
        }
    }
    output(text);
}

} // namespace lifebreak
