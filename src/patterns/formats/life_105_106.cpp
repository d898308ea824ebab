#include "patterns/file_format.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/picture.hpp"

namespace lifebreak {
namespace {

/// A '#' line of either version, other than #P.
void parse_life_note(const LineReader& lines, PatternFacts& facts, CommentCollector& comments) {
    const std::string_view line = lines.line();
    if (const auto rule = after_keyword(line, "#r")) {
        note_rule(facts, *rule, lines);
    } else if (after_keyword(line, "#n") == "") {
        note_rule(facts, "B3/S23", lines);
    } else if (!after_keyword(line, "#life")) {
        comments.add_line(line);
    }
}

void parse_life_105(LineReader& lines, PatternFacts& facts, RunBuffer& runs) {
    CommentCollector comments{facts, lines};
    Point row_start;
    while (lines.next_with_text()) {
        if (lines.line()[0] != '#') {
            add_picture_row(lines, row_start, runs);
            ++row_start.y;
        } else if (const auto corner = after_keyword(lines.line(), "#p"); !corner) {
            parse_life_note(lines, facts, comments);
        } else if (corner->empty()) {
            row_start = {};
        } else {
            row_start = parse_position(*corner, lines);
            facts.position = Point{};
        }
    }
}

void parse_life_106(LineReader& lines, PatternFacts& facts, RunBuffer& runs) {
    CommentCollector comments{facts, lines};
    facts.position = Point{};
    while (lines.next_with_text()) {
        if (lines.line()[0] == '#') {
            parse_life_note(lines, facts, comments);
        } else {
            const Point cell = parse_position(lines.line(), lines);
            runs.add({cell.x, cell.y, 1, 1});
        }
    }
}

PatternFile read_life_105(const std::shared_ptr<Source>& source) {
    return scan_text(source, parse_life_105, RowOrder::any);
}

PatternFile read_life_106(const std::shared_ptr<Source>& source) {
    return scan_text(source, parse_life_106, RowOrder::any);
}

PatternReader life_by_heading(std::string_view line) {
    const auto version = after_keyword(line, "#life");
    if (!version || !version->starts_with("1.0")) {
        return nullptr;
    }
    return version->starts_with("1.06") ? read_life_106 : read_life_105;
}

PatternReader life_by_first_row(FirstRow row) {
    if (row.in_block && row.text.find_first_not_of(".*Oo") == std::string_view::npos) {
        return read_life_105;
    }
    const bool only_numbers = row.text.find_first_not_of("0123456789+- \t") == std::string_view::npos;
    return only_numbers && fields_of(row.text, 3).size() == 2 ? read_life_106 : nullptr;
}

} // namespace

FileFormat life_105_106_format() {
    return {.reading = {.name = "Life 1.05 or 1.06", .by_heading = life_by_heading, .by_first_row = life_by_first_row}};
}

} // namespace lifebreak
