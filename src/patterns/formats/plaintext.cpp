#include "patterns/file_format.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/outline.hpp"
#include "patterns/formats/runs.hpp"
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

void parse_plaintext(LineReader& lines, PatternFacts& facts, RunBuffer& runs) {
    CommentCollector comments{facts, lines};
    std::int64_t y = 0;
    while (lines.next()) {
        const std::string_view line = lines.line();
        if (line.empty()) {
            // An empty row, unless it only sets the picture apart from what is above.
            y += y > 0 ? 1 : 0;
        } else if (line[0] == '!') {
            parse_plaintext_note(line.substr(1), lines, facts, comments);
        } else if (line[0] == '#') {
            comments.add_line(line);
        } else {
            add_picture_row(lines, {0, y++}, runs);
            facts.frame = {std::max(facts.frame.width, std::ssize(line)), y};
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
    return scan_text(source, parse_plaintext, RowOrder::top_down);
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
    return is_picture_row(row.text) ? read_plaintext : nullptr;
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
