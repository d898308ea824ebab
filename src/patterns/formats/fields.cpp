#include "patterns/formats/fields.hpp"

#include "patterns/formats/outline.hpp"
#include "patterns/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace lifebreak {
namespace {

bool separates_fields(char c) {
    return c == ' ' || c == '\t' || c == ',';
}

std::optional<std::int64_t> to_coordinate(std::string_view text) {
    const auto number = to_number<std::int64_t>(text.substr(text.starts_with('+') ? 1 : 0));
    return number && *number >= -max_coordinate && *number <= max_coordinate ? number : std::nullopt;
}

} // namespace

std::optional<std::string_view> after_keyword(std::string_view line, std::string_view keyword) {
    const std::string_view rest = line.substr(std::min(keyword.size(), line.size()));
    const bool whole_word = rest.empty() || separates_fields(rest[0]);
    const auto same_letter = [](unsigned char a, char b) { return std::tolower(a) == b; };
    const bool found = whole_word && std::ranges::equal(line.substr(0, keyword.size()), keyword, same_letter);
    return found ? std::optional{trimmed(rest)} : std::nullopt;
}

std::vector<std::string_view> fields_of(std::string_view text, std::size_t most) {
    std::vector<std::string_view> fields;
    fields.reserve(most);
    for (const auto* at = text.begin(); fields.size() < most;) {
        const auto* start = std::find_if_not(at, text.end(), separates_fields);
        at = std::find_if(start, text.end(), separates_fields);
        if (start == at) {
            break;
        }
        fields.emplace_back(start, at);
    }
    return fields;
}

std::optional<Point> to_position(std::string_view text) {
    const auto fields = fields_of(text, 3);
    const auto x = fields.size() == 2 ? to_coordinate(fields[0]) : std::nullopt;
    const auto y = fields.size() == 2 ? to_coordinate(fields[1]) : std::nullopt;
    return x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

Point parse_position(std::string_view text, const LineReader& lines) {
    if (const auto position = to_position(text)) {
        return *position;
    }
    lines.fail(fmt::format("expected x and y, two whole numbers from -10^18 to 10^18, but found {}", in_quotes(text)));
}

std::uint64_t parse_generation(std::string_view text, const LineReader& lines) {
    const auto generation = to_number<std::uint64_t>(text);
    if (!generation) {
        lines.fail(fmt::format("expected a generation from 0 to 2^64 - 1 but found {}", in_quotes(text)));
    }
    return *generation;
}

void note_rule(PatternFacts& facts, std::string_view rule, const LineReader& lines) {
    if (!trimmed(rule).empty()) {
        facts.rule = trimmed(rule);
        facts.rule_line = lines.number();
    }
}

void CommentCollector::add(char kind, std::string_view text) {
    // One space belongs to the marker; any more indent a table or a picture.
    text.remove_prefix(text.starts_with(' ') || text.starts_with('\t') ? 1 : 0);
    keep(fmt::format("#{}{}{}", kind, text.empty() ? "" : " ", text));
}

void CommentCollector::keep(std::string line) {
    if (take_frame_note(line, facts_)) {
        return;
    }
    bytes_ += line.size() + 1;
    facts_.comments.push_back(std::move(line));
    if (bytes_ > max_comment_bytes) {
        lines_.fail(fmt::format("the comments may have at most {}", describe_bytes(max_comment_bytes)));
    }
}

void CommentCollector::add_line(std::string_view line) {
    // In another format, #CXRLE is only a comment, and it must stay one when the world is saved as RLE.
    const bool marked = line.starts_with("#N") || line.starts_with("#O") || line.starts_with("#C");
    if (marked && !after_keyword(line, "#cxrle")) {
        keep(std::string{line});
    } else {
        add('C', line.substr(after_keyword(line, "#c") || after_keyword(line, "#d") ? 2 : 1));
    }
}

} // namespace lifebreak
