#include "patterns/pattern_file.hpp"

#include "files/gzip.hpp"
#include "patterns/file_format.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/library.hpp"
#include "patterns/limits.hpp"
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

/// Puts one of the tests of FormatReading to each format that has it, from the end of the list.
template <typename Test, typename Evidence>
PatternReader recognised(Test FormatReading::*test, Evidence&& evidence) {
    const auto formats = file_formats();
    for (std::size_t index = formats.size(); index-- > 0;) {
        const Test recognise = formats[index].reading.*test;
        if (const PatternReader reader = recognise != nullptr ? recognise(evidence) : nullptr) {
            return reader;
        }
    }
    return nullptr;
}

/// The format of a file that announced none, from its first line that is no comment.
PatternReader reader_for_cells(const LineReader& lines, bool in_block) {
    const std::string_view line = lines.line();
    const std::string start = lower_case(line.substr(0, 16));
    for (const ForeignFile& foreign : foreign_files) {
        if (start.starts_with(foreign.start)) {
            lines.fail(foreign.cause);
        }
    }
    if (const PatternReader reader = recognised(&FormatReading::by_first_row, FirstRow{line, in_block})) {
        return reader;
    }
    lines.fail(fmt::format("expected {} but found {}", text_format_names(), in_quotes(line)));
}

PatternReader reader_for(Source& source) {
    if (const PatternReader reader = recognised(&FormatReading::by_signature, source)) {
        return reader;
    }
    bool in_block = false;
    for (LineReader lines{source}; lines.next_with_text();) {
        const std::string_view line = lines.line();
        if (const PatternReader reader = recognised(&FormatReading::by_heading, line)) {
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

void check_pattern_size(Size size, const Source& source) {
    if (std::max(size.width, size.height) > max_world_side || size.area() > max_pattern_area) {
        source.fail(fmt::format("the pattern is too large: it spans {} cells, and the limits are {} a side and {} in "
                                "all, except on the open plane",
                                to_string(size), with_commas(max_world_side), with_commas(max_pattern_area)));
    }
}

PatternFile scan_pattern_file(const std::string& file) {
    if (file.starts_with(builtin_prefix)) {
        return scan_pattern(Source::of_text(library_pattern(file.substr(builtin_prefix.size())).text, file));
    }
    return scan_pattern(Source::open(file));
}

} // namespace lifebreak
