#include "files/gzip.hpp"
#include "patterns/file_format.hpp"
#include "patterns/formats/attached_rule.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/rle_decoder.hpp"
#include "patterns/formats/rle_writer.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lifebreak {
namespace {

constexpr std::string_view field_name_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

/// Removes "name =" from the front of `text`, with the blanks and commas around it, if it is there.
bool take_name(std::string_view& text, std::string_view name) {
    const std::string_view start = text.substr(std::min(text.find_first_not_of(", \t"), text.size()));
    const std::string_view rest = trimmed(start.substr(std::min(name.size(), start.size())));
    const bool found = rest.starts_with('=') && lower_case(start.substr(0, name.size())) == name;
    text = found ? trimmed(rest.substr(1)) : text;
    return found;
}

/// Whether a line starts as "x = 3, y = 3" does.
bool is_rle_header(std::string_view line) {
    return take_name(line, "x");
}

std::string_view take_while(std::string_view& text, std::string_view allowed) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(allowed));
    text.remove_prefix(taken.size());
    return taken;
}

/// Where the next ", name =" starts. A rule has commas of its own, but none that is followed so.
std::size_t next_header_field(std::string_view text) {
    for (std::size_t comma = text.find(','); comma != std::string_view::npos; comma = text.find(',', comma + 1)) {
        std::string_view rest = trimmed(text.substr(comma + 1));
        if (!take_while(rest, field_name_letters).empty() && trimmed(rest).starts_with('=')) {
            return comma;
        }
    }
    return text.size();
}

/// Other programs add fields of their own, as in "h = -2, v = 5", which are passed over.
void parse_header_fields(std::string_view rest, const LineReader& lines, PatternFacts& facts) {
    for (take_while(rest, ", \t"); !rest.empty(); take_while(rest, ", \t")) {
        const std::string_view field = rest;
        const std::string name = lower_case(take_while(rest, field_name_letters));
        if (name.empty() || !take_name(rest, "")) {
            lines.fail(fmt::format("expected \"rule =\" or the end of the header but found {}", in_quotes(field)));
        }
        const bool is_rule = name == "rule" || name == "rules";
        const std::size_t end = is_rule ? next_header_field(rest) : std::min(rest.find_first_of(", \t"), rest.size());
        if (is_rule) {
            note_rule(facts, rest.substr(0, end), lines);
        } else if (name.starts_with("ru")) {
            // Passing over a misspelt rule would run Life instead.
            lines.fail(fmt::format("expected \"rule =\" but found {}", in_quotes(field)));
        }
        rest.remove_prefix(end);
    }
}

void parse_rle_header(const LineReader& lines, PatternFacts& facts) {
    std::string_view rest = lines.line();
    const auto side = [&](std::string_view name) {
        const std::string_view digits = take_name(rest, name) ? take_while(rest, "-0123456789") : "";
        if (digits.empty()) {
            lines.fail(fmt::format("expected a header such as \"x = 3, y = 3, rule = B3/S23\" but found {}",
                                   in_quotes(lines.line())));
        }
        // The size is only a hint, so an absurd one is as good as none.
        return to_number<std::int64_t>(digits).value_or(0);
    };
    facts.frame = {side("x"), side("y")};
    if (rest.find_first_of("$!") != std::string_view::npos) {
        lines.fail("the cells must start on a new line after the header");
    }
    parse_header_fields(rest, lines, facts);
}

/// What follows "#CXRLE". Keys that a later Golly may add are passed over.
void parse_extension(std::string_view rest, const LineReader& lines, PatternFacts& facts) {
    while (!rest.empty()) {
        if (take_name(rest, "pos")) {
            facts.position = parse_position(take_while(rest, "+-0123456789, \t"), lines);
            continue;
        }
        const bool is_generation = take_name(rest, "gen");
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
        facts.generation = is_generation ? parse_generation(word, lines) : facts.generation;
        rest = trimmed(rest.substr(word.size()));
    }
}

void parse_rle_note(const LineReader& lines, PatternFacts& facts, CommentCollector& comments) {
    const std::string_view line = lines.line();
    if (const auto extension = after_keyword(line, "#cxrle")) {
        parse_extension(*extension, lines, facts);
    } else if (line.starts_with("#r") && after_keyword(line, "#r")) {
        note_rule(facts, line.substr(2), lines);
    } else {
        comments.add_line(line);
    }
}

void parse_rle(LineReader& lines, PatternFacts& facts, RunBuffer& runs) {
    CommentCollector comments{facts, lines};
    RleDecoder decoder{lines, runs, rle_first_prefix};
    bool begun = false;
    while (lines.next_with_text() && !attached_rule_name(lines.line())) {
        const std::string_view line = lines.line();
        if (line[0] == '#') {
            parse_rle_note(lines, facts, comments);
        } else if (!begun && line[0] == '!') {
            comments.add('C', line.substr(1));
        } else if (!std::exchange(begun, true) && is_rle_header(line)) {
            parse_rle_header(lines, facts);
        } else if (!decoder.decode(line)) {
            return;
        }
    }
    decoder.finish();
}

PatternFile read_rle(const std::shared_ptr<Source>& source) {
    return scan_text(source, parse_rle, RowOrder::top_down);
}

PatternReader rle_by_first_row(FirstRow row) {
    // Most capitals are states too, so a title could pass for RLE if lower case were not held to b and o.
    const std::string_view cells = row.text.substr(0, row.text.find('!'));
    const bool fits = is_rle_header(row.text) || cells.find_first_of("$0123456789") != std::string_view::npos ||
                      cells.find_first_not_of("bo.AB \t") == std::string_view::npos;
    return fits ? read_rle : nullptr;
}

void write_gzipped_rle(const Simulation& world, const Output& output) {
    write_gzip(output, [&](const Output& text) { write_rle(world, text); });
}

} // namespace

FileFormat rle_format() {
    return {.reading = {.name = "RLE", .by_first_row = rle_by_first_row},
            .writing = {.extension = ".rle",
                        .description = "Golly's format, which nearly every Life program reads",
                        .check = check_fits_rle,
                        .write = write_rle}};
}

/// It needs no reader of its own, since every text format is unpacked as it is read.
FileFormat gzipped_rle_format() {
    return {.writing = {.extension = ".rle.gz",
                        .description = "The same, compressed",
                        .check = check_fits_rle,
                        .write = write_gzipped_rle}};
}

} // namespace lifebreak
