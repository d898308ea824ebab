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
    /// Moves to the next line that is not blank, if there is one.
    bool next_with_text();
    /// The current line, which is valid until the reader moves on.
    [[nodiscard]] std::string_view line() const { return line_; }
    /// The margin that was taken off its start.
    [[nodiscard]] std::string_view indentation() const { return indentation_; }
    [[nodiscard]] std::uint64_t number() const { return number_; }

    /// Throws an InputError that names the source and this line.
    [[noreturn]] void fail(std::string_view cause) const { source_.fail(cause, number_); }
    /// Fails because of the first character of `rest`, which is a part of this line.
    [[noreturn]] void fail_at(std::string_view rest, std::string_view expected) const;

private:
    bool read_more();
    void take_line(std::size_t end);

    Source& source_;
    std::unique_ptr<GzipReader> gzip_;
    std::uint64_t offset_ = 0;
    std::vector<char> piece_;
    /// Buffered text, whose line ends are all line feeds. What lies before `start_` has been read.
    std::string text_;
    std::size_t start_ = 0;
    bool after_return_ = false;
    std::string_view line_;
    std::string_view indentation_;
    std::uint64_t number_ = 0;
};

} // namespace lifebreak
