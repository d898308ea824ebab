#include "patterns/file_format.hpp"
#include "patterns/formats/attached_rule.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/outline.hpp"
#include "patterns/formats/picture.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

/// Plaintext takes a byte for every cell, dead or not.
constexpr std::int64_t max_plaintext_area = 1 << 28;

/// `text` follows the '!'. The format has no fields of its own, so a saved world's rule, age and place ride in
/// comments.
void parse_plaintext_note(std::string_view text, const LineReader& lines, PatternFacts& facts,
                          CommentCollector& comments) {
    const std::string_view note = trimmed(text);
    const auto generation = after_keyword(note, "generation:");
    const auto position = to_position(after_keyword(note, "position:").value_or(""));
    if (const auto name = after_keyword(note, "name:")) {
        comments.add('N', *name);
    } else if (const auto author = after_keyword(note, "author:")) {
        comments.add('O', *author);
    } else if (const auto rule = after_keyword(note, "rule:"); rule && !facts.rule) {
        note_rule(facts, *rule, lines);
    } else if (generation && facts.generation == 0 && to_number<std::uint64_t>(*generation)) {
        facts.generation = parse_generation(*generation, lines);
    } else if (position && !facts.position && facts.comments.empty() && facts.rule) {
        facts.position = position;
    } else {
        comments.add('C', text);
    }
}

/// David Bell's files move a cursor with lines such as "2k3h@!".
bool is_dblife_command(std::string_view line) {
    return line.find('@') != std::string_view::npos &&
           line.find_first_not_of("0123456789hjkl@! ") == std::string_view::npos;
}

/// A row means little until the others are known: "##" may be a comment, and " O" may only be indented.
PictureStyle survey_picture(Source& source) {
    bool has_letters = false;
    bool has_dots = false;
    bool hashes_have_dots = false;
    std::optional<std::string> first_indentation;
    bool has_tabs = false;
    std::uint64_t uneven_line = 0;
    for (LineReader lines{source}; lines.next_with_text() && !attached_rule_name(lines.line());) {
        const std::string_view line = lines.line();
        if (line[0] == '!' || (line[0] == '#' && !is_row_of_hashes(line))) {
            continue;
        }
        has_letters = has_letters || line.find_first_of(live_marks) != std::string_view::npos;
        (line[0] == '#' ? hashes_have_dots : has_dots) |= line.find('.') != std::string_view::npos;
        has_tabs = has_tabs || lines.indentation().find('\t') != std::string_view::npos;
        if (!first_indentation) {
            first_indentation = lines.indentation();
        } else if (uneven_line == 0 && lines.indentation() != *first_indentation) {
            uneven_line = lines.number();
        }
    }
    const PictureStyle style{.hashes = !has_letters, .spaces = !has_dots && (has_letters || !hashes_have_dots)};
    if (style.spaces && has_tabs && uneven_line != 0) {
        source.fail("uneven indentation with tabs is ambiguous; write . for each dead cell", uneven_line);
    }
    return style;
}

void parse_plaintext(LineReader& lines, PatternFacts& facts, RunBuffer& runs, PictureStyle style) {
    CommentCollector comments{facts, lines};
    std::int64_t y = 0;
    while (lines.next() && !attached_rule_name(lines.line())) {
        const std::string_view line = lines.line();
        // Among letters, a line of hashes alone is a banner, but one with a dot was meant as a row.
        const bool is_hash_row = is_row_of_hashes(line) && (style.hashes || line.find('.') != std::string_view::npos);
        if (line.empty() || is_dblife_command(line)) {
            // An empty row, unless it only sets the picture apart from what is above.
            y += y > 0 ? 1 : 0;
        } else if (line[0] == '!') {
            parse_plaintext_note(line.substr(1), lines, facts, comments);
        } else if (line[0] == '#' && !is_hash_row) {
            comments.add_line(line);
        } else {
            const std::int64_t width = add_picture_row(lines, {0, y++}, runs, style);
            facts.frame = {std::max(facts.frame.width, width), y};
        }
    }
}

/// All of a bounded world. Of an unbounded one it is the live cells' box, or one dead cell, which makes it a picture.
Rect pictured_region(const Simulation& world) {
    if (!world.sparse()) {
        return Rect::all_of(world.size());
    }
    const Rect box = world.headcount().bounds;
    return box.empty() ? Rect::at(world.space().origin(), {1, 1}) : box;
}

std::string plaintext_head(const Simulation& world) {
    const WorldOutline outline = outline_of(world);
    std::string head = fmt::format("!Rule: {}\n", outline.rule);
    if (world.generation() != 0) {
        head += fmt::format("!Generation: {}\n", world.generation());
    }
    if (world.sparse()) {
        head += fmt::format("!Position: {} {}\n", outline.position.x, outline.position.y);
    }
    for (const std::string& comment : outline.comments) {
        const char* label = comment.starts_with("#N") ? "Name:" : comment.starts_with("#O") ? "Author:" : "";
        head += fmt::format("!{}{}\n", label, comment.substr(2));
    }
    return head;
}

PatternFile read_plaintext(const std::shared_ptr<Source>& source) {
    const auto parse = [style = survey_picture(*source)](LineReader& lines, PatternFacts& facts, RunBuffer& runs) {
        parse_plaintext(lines, facts, runs, style);
    };
    return scan_text(source, parse, RowOrder::top_down);
}

void write_plaintext(const Simulation& world, const Output& output) {
    output(plaintext_head(world));
    for (const Rect& slice : slices_of(pictured_region(world), 1)) {
        const Grid cells = world.read(slice);
        std::string text;
        for (std::int64_t y = 0; y < slice.height; ++y) {
            const auto row = cells.row(y);
            for (std::int64_t x = 0; x < slice.width; ++x) {
                text += ".O"[row[x / word_bits] >> x % word_bits & 1U];
            }
            text += '\n';
        }
        output(text);
    }
    attach_rule(world.rule(), attached_rule_prefix, output);
}

void check_fits_plaintext(const Simulation& world, const std::string& path) {
    if (world.rule().states() > 2) {
        throw InputError(fmt::format("plaintext holds 2 states, and this rule has {}; save as .rle instead of {}",
                                     world.rule().states(), in_quotes(path)));
    }
    if (const Size size = pictured_region(world).size(); size.width > max_plaintext_area / size.height) {
        throw InputError(
            fmt::format("plaintext holds at most {} cells, and the world is {}; save as .rle instead of {}",
                        with_commas(max_plaintext_area), to_string(size), in_quotes(path)));
    }
}

PatternReader plaintext_by_first_row(FirstRow row) {
    const auto has_only = [&](std::string_view marks) {
        return row.text.find_first_not_of(marks) == std::string_view::npos;
    };
    // With counts, lower case would be the start of RLE, and so would a count with no mark after it.
    const bool is_counted = has_only("0123456789.O*") && row.text.find_last_of(".O*") == row.text.size() - 1;
    const bool is_plain = has_only(std::string{live_marks} + ". ") || is_row_of_hashes(row.text);
    return is_plain || is_counted || is_dblife_command(row.text) ? read_plaintext : nullptr;
}

} // namespace

FileFormat plaintext_format() {
    return {.reading = {.name = "plaintext", .by_first_row = plaintext_by_first_row},
            .writing = {.extension = ".cells",
                        .alias = ".txt",
                        .description = "Plain text, for small two-state patterns",
                        .check = check_fits_plaintext,
                        .write = write_plaintext}};
}

} // namespace lifebreak
