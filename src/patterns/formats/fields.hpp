#pragma once

#include "files/line_reader.hpp"
#include "patterns/pattern_file.hpp"

// The parts of a line that the text formats have in common. What cannot be read fails at the reader's line.
namespace lifebreak {

/// The rest of a line whose first word, in any letter case, is `keyword`, which is given in lower case.
[[nodiscard]] std::optional<std::string_view> after_keyword(std::string_view line, std::string_view keyword);

/// The first `most` pieces of text between blanks and commas.
[[nodiscard]] std::vector<std::string_view> fields_of(std::string_view text, std::size_t most);

/// Reads a position that is written as two signed numbers.
[[nodiscard]] std::optional<Point> to_position(std::string_view text);
[[nodiscard]] Point parse_position(std::string_view text, const LineReader& lines);
[[nodiscard]] std::uint64_t parse_generation(std::string_view text, const LineReader& lines);

void note_rule(PatternFacts& facts, std::string_view rule, const LineReader& lines);

/// Whether a line could be a row of a picture that is drawn with '#', rather than a comment.
[[nodiscard]] inline bool is_row_of_hashes(std::string_view line) {
    return line.find_first_not_of("#. ") == std::string_view::npos && line.find('#') != std::string_view::npos;
}

/// The cause for a pattern past `max_pattern_span`.
constexpr std::string_view pattern_too_wide = "the pattern is too large: its cells may be at most 2 * 10^18 apart";

/// Gathers a file's comments within their limit.
class CommentCollector {
public:
    CommentCollector(PatternFacts& facts, const LineReader& lines) : facts_{facts}, lines_{lines} {}

    /// `kind` is RLE's letter: N for the name, O for the author, C for anything else.
    void add(char kind, std::string_view text);
    /// Adds a whole comment line, which starts with '#'.
    void add_line(std::string_view line);

private:
    void keep(std::string line);

    PatternFacts& facts_;
    const LineReader& lines_;
    std::uint64_t bytes_ = 0;
};

} // namespace lifebreak
