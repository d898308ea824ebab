#pragma once

#include "files/source.hpp"

#include <vector>

namespace lifebreak {

class GzipReader;

/// Text copied from a web page has these for spaces.
constexpr std::string_view no_break_space = "\xc2\xa0";

/// A source's lines as a clean file would have them: unpacked, and without a byte-order mark, line ends of any kind,
/// indentation or trailing blanks.
class LineReader {
public:
    explicit LineReader(Source& source);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    ~LineReader();

    /// Moves to the next line, if there is one.
    bool next();
    /// The same, passing over blank lines.
    bool next_with_text();
    /// Valid until the next move.
    [[nodiscard]] std::string_view line() const { return line_; }
    [[nodiscard]] std::uint64_t number() const { return number_; }

    /// Throws an InputError that names the source and this line.
    [[noreturn]] void fail(std::string_view cause) const { source_.fail(cause, number_); }
    /// The same for a character of this line that does not belong. `rest` starts with it.
    [[noreturn]] void fail_at(std::string_view rest, std::string_view expected) const;

private:
    bool read_more();
    void take_line(std::size_t end);

    Source& source_;
    std::unique_ptr<GzipReader> gzip_;
    std::uint64_t offset_ = 0;
    std::vector<char> piece_;
    /// Line feeds are its only line ends. What lies before `start_` has been read.
    std::string text_;
    std::size_t start_ = 0;
    bool after_return_ = false;
    std::string_view line_;
    std::uint64_t number_ = 0;
};

} // namespace lifebreak
