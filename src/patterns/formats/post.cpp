#include "patterns/formats/post.hpp"

#include "files/line_reader.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

/// A pattern has to start this early, so that a large, damaged file is not searched to its end.
constexpr std::uint64_t max_prose_bytes = 1 << 20;
constexpr std::uint64_t max_posted_pattern_bytes = 64 << 20;
constexpr std::size_t nowhere = std::string_view::npos;

/// Where the pattern starts.
struct PostedStart {
    /// 0 if none has been found.
    std::uint64_t line = 0;
    std::size_t column = 0;

    [[nodiscard]] PostedStart found_or(PostedStart other) const { return line != 0 ? *this : other; }
};

/// Removes the marks with which a mail or Markdown quotes a line.
std::string_view unquoted(std::string_view line) {
    while (line.starts_with('>')) {
        line = trimmed(line.substr(1));
    }
    return line;
}

/// Where "x = 3, y =" starts. Copying from a forum can join it to the words before it.
std::size_t find_rle_header(std::string_view line) {
    for (std::size_t at = line.find_first_of("xX"); at < max_prose_bytes; at = line.find_first_of("xX", at + 1)) {
        std::string start = lower_case(line.substr(at + 1, 40));
        std::erase(start, ' ');
        const std::size_t after_width = start.find_first_not_of("0123456789,", 1);
        if (start.starts_with('=') && after_width != nowhere && after_width > 1 &&
            start.substr(after_width).starts_with("y=")) {
            return at;
        }
    }
    return nowhere;
}

/// Where the code starts in a line that opens a block of it. A fence's line may name a language, but has no code.
std::size_t start_of_code(std::string_view line) {
    constexpr std::string_view tag = "[code";
    if (const std::size_t at = lower_case(line).find(tag); at != nowhere && line.find(']', at) != nowhere) {
        return line.find(']', at) + 1;
    }
    return line.starts_with("```") || line.starts_with("~~~") ? line.size() : nowhere;
}

/// The first RLE header with the comments just above it, or else the first block of code.
PostedStart find_posted_start(Source& source) {
    PostedStart first_block;
    PostedStart comments;
    bool anything_around = false;
    std::uint64_t bytes = 0;
    for (LineReader lines{source}; bytes <= max_prose_bytes && lines.next(); bytes += lines.line().size() + 1) {
        const std::string_view line = unquoted(lines.line());
        const std::size_t code = line.starts_with('#') ? nowhere : start_of_code(line);
        const PostedStart here{lines.number(), code == nowhere ? 0 : code};
        if (code != nowhere) {
            first_block = first_block.found_or(here);
            comments = {};
        }
        anything_around = anything_around || code != nowhere || line != lines.line();
        const std::string_view rest = trimmed(line.substr(here.column));
        if (rest.starts_with('#')) {
            comments = comments.found_or(here);
        } else if (const std::size_t header = find_rle_header(line); header != nowhere) {
            if (find_rle_header(rest) != 0) {
                return {lines.number(), header};
            }
            return anything_around ? comments.found_or(here) : PostedStart{};
        } else if (!rest.empty()) {
            anything_around = true;
            comments = {};
        }
    }
    return first_block;
}

} // namespace

std::size_t end_of_code(std::string_view line) {
    return line.starts_with("~~~") ? 0 : std::min(lower_case(line).find("[/code]"), line.find("```"));
}

std::shared_ptr<Source> pattern_in_post(Source& source) {
    const auto start = find_posted_start(source);
    if (start.line == 0) {
        return nullptr;
    }
    std::string text;
    for (LineReader lines{source}; lines.next(); text += '\n') {
        if (lines.number() < start.line) {
            continue;
        }
        const bool is_first = lines.number() == start.line;
        const std::string_view line = unquoted(lines.line()).substr(is_first ? start.column : 0);
        const std::size_t end = end_of_code(line);
        text.append(is_first ? "" : lines.indentation()).append(line.substr(0, end));
        if (end != nowhere) {
            break;
        }
        if (text.size() > max_posted_pattern_bytes) {
            lines.fail(fmt::format("a pattern inside other text may have at most {}",
                                   describe_bytes(max_posted_pattern_bytes)));
        }
    }
    return Source::of_text(text, source.name());
}

} // namespace lifebreak
