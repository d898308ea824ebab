#include "patterns/pattern_file.hpp"

#include "files/gzip.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/readers.hpp"
#include "patterns/formats/snapshot.hpp"
#include "patterns/library.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <array>

namespace lifebreak {
namespace {

/// Something that people open by mistake, known by how it starts.
struct ForeignFile {
    std::string_view start;
    std::string_view cause;
};

constexpr std::string_view utf16_cause = "it is UTF-16 text inside gzip; unpack it with gunzip first";
constexpr std::string_view script_cause = "it is a script, not a pattern; run it in Golly and save the result";
constexpr std::string_view web_page_cause = "it is a web page, not a pattern; download the file that it links to";
constexpr auto foreign_files = std::to_array<ForeignFile>({
    {"\xff\xfe", utf16_cause},
    {"\xfe\xff", utf16_cause},
    {"pk\x03\x04", "it is a zip archive; unpack it and open a pattern from it"},
    {"\x89png", "it is a PNG image, which can be written but not opened"},
    {"\x89lbworld", "it is a snapshot inside gzip; unpack it with gunzip first"},
    {"@rule", "it is one of Golly's rule tables, which are not supported"},
    {"--", script_cause},
    {"local ", script_cause},
    {"import ", script_cause},
    {"from ", script_cause},
    {"<!doctype", web_page_cause},
    {"<html", web_page_cause},
});

using Reader = PatternFile (*)(const std::shared_ptr<Source>&);

/// The format that a line announces, if it does.
Reader announced_reader(std::string_view line) {
    if (line.starts_with("[M2]") || line.starts_with("[m2]")) {
        return read_macrocell;
    }
    if (after_keyword(line, "#mcell")) {
        return read_mcell;
    }
    if (const auto version = after_keyword(line, "#life"); version && version->starts_with("1.0")) {
        return version->starts_with("1.06") ? read_life_106 : read_life_105;
    }
    return nullptr;
}

/// The format of a file that announced none, from its first line that is no comment.
Reader reader_for_cells(const LineReader& lines, bool in_block) {
    const std::string_view line = lines.line();
    const std::string start = lower_case(line.substr(0, 16));
    for (const ForeignFile& foreign : foreign_files) {
        if (start.starts_with(foreign.start)) {
            lines.fail(foreign.cause);
        }
    }
    if (line.find_first_not_of(".*Oo") == std::string_view::npos) {
        return in_block ? read_life_105 : read_plaintext;
    }
    if (line.find_first_not_of("0123456789+- \t") == std::string_view::npos && fields_of(line, 3).size() == 2) {
        return read_life_106;
    }
    // Most capitals are states too, so a title could pass for RLE if lower case were not held to b and o.
    const std::string_view cells = line.substr(0, line.find('!'));
    if (!is_rle_header(line) && cells.find_first_of("$0123456789") == std::string_view::npos &&
        cells.find_first_not_of("bo.AB \t") != std::string_view::npos) {
        lines.fail(fmt::format("expected RLE, plaintext, Life 1.05 or 1.06, MCell or macrocell but found {}",
                               in_quotes(line)));
    }
    return read_rle;
}

Reader reader_for(Source& source) {
    if (is_snapshot(source)) {
        return read_snapshot;
    }
    bool in_block = false;
    for (LineReader lines{source}; lines.next_with_text();) {
        const std::string_view line = lines.line();
        if (const Reader reader = announced_reader(line)) {
            return reader;
        }
        if (line[0] != '#' && line[0] != '!') {
            return reader_for_cells(lines, in_block);
        }
        in_block = in_block || after_keyword(line, "#p");
    }
    source.fail("it holds no pattern");
}

} // namespace

PatternFile scan_pattern(const std::shared_ptr<Source>& source) {
    if (is_gzip(*source)) {
        check_gzip(*source);
    }
    return reader_for(*source)(source);
}

PatternFile scan_pattern_file(const std::string& file) {
    if (file.starts_with(builtin_prefix)) {
        return scan_pattern(Source::of_text(library_pattern(file.substr(builtin_prefix.size())).text, file));
    }
    return scan_pattern(Source::open(file));
}

} // namespace lifebreak
