#pragma once

#include "rules/rule_tree.hpp"

#include <string_view>
#include <vector>

// The readers of a rule file's sections. They throw an InputError that holds the cause alone.
namespace lifebreak {

/// The lines of one section, which keeps track of the one being read so that an error can name it.
class Section {
public:
    /// `heading_line` is the number of the line before `text`.
    Section(std::string_view text, int heading_line) : rest_{text}, number_{heading_line} {}

    /// Moves to the next line that has more than a comment. False at the end.
    [[nodiscard]] bool next();
    /// Without its comment and the spaces round it.
    [[nodiscard]] std::string_view line() const { return line_; }
    [[nodiscard]] int line_number() const { return number_; }

private:
    std::string_view rest_;
    std::string_view line_;
    int number_;
};

/// The parts of `text` between spaces and any of `separators`.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text, std::string_view separators = "");

/// `meaning` names the number if it is malformed or out of bounds.
[[nodiscard]] int number_between(std::string_view text, int low, int high, std::string_view meaning);

[[nodiscard]] RuleTree read_table_section(Section& section);
[[nodiscard]] RuleTree read_tree_section(Section& section);

} // namespace lifebreak
