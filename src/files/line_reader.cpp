#include "files/line_reader.hpp"

#include "files/gzip.hpp"
#include "files/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1a'; // DOS ends a file with 1A
}

/// Files that were joined have byte-order marks in the middle, so any line may start with one.
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

std::string_view without_margins(std::string_view line) {
    for (std::size_t before = 0; !line.empty() && line.size() != before;) {
        before = line.size();
        line.remove_prefix(std::ranges::find_if_not(line, is_blank) - line.begin());
        line.remove_suffix(std::find_if_not(line.rbegin(), line.rend(), is_blank) - line.rbegin());
        line.remove_prefix(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        line.remove_prefix(line.starts_with(no_break_space) ? no_break_space.size() : 0);
        line.remove_suffix(line.ends_with(no_break_space) ? no_break_space.size() : 0);
    }
    return line;
}

} // namespace

LineReader::LineReader(Source& source)
    : source_{source}, gzip_{is_gzip(source) ? std::make_unique<GzipReader>(source) : nullptr}, piece_(64 << 10) {}

LineReader::~LineReader() = default;

bool LineReader::next() {
    std::size_t end = text_.find('\n', start_);
    while (end == std::string::npos) {
        text_.erase(0, start_);
        start_ = 0;
        const std::size_t searched = text_.size();
        if (searched > max_line_bytes) {
            source_.fail(fmt::format("a line may have at most {}", describe_bytes(max_line_bytes)), number_ + 1);
        }
        if (!read_more()) {
            if (text_.empty()) {
                return false;
            }
            text_ += '\n';
        }
        end = text_.find('\n', searched);
    }
    take_line(end);
    return true;
}

bool LineReader::next_with_text() {
    while (next()) {
        if (!line_.empty()) {
            return true;
        }
    }
    return false;
}

void LineReader::fail_at(std::string_view rest, std::string_view expected) const {
    const auto byte = static_cast<unsigned char>(rest.front());
    const bool visible = byte > ' ' && byte < 0x7f;
    fail(fmt::format("expected {} but found {}", expected,
                     visible ? in_quotes(rest.substr(0, 1)) : fmt::format("the byte 0x{:02x}", byte)));
}

bool LineReader::read_more() {
    const std::string_view piece{piece_.data(), gzip_ ? gzip_->read(piece_) : source_.read(offset_, piece_)};
    offset_ += piece.size();
    if (!after_return_ && piece.find('\r') == std::string_view::npos) {
        text_ += piece;
    } else {
        for (const char c : piece) {
            if (c != '\n' || !after_return_) {
                text_ += c == '\r' ? '\n' : c;
            }
            after_return_ = c == '\r';
        }
    }
    return !piece.empty();
}

void LineReader::take_line(std::size_t end) {
    line_ = without_margins({text_.data() + start_, end - start_});
    indentation_ = {text_.data() + start_, line_.data()};
    indentation_.remove_prefix(indentation_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    start_ = end + 1;
    ++number_;
    // A comment is left as it is, since it is saved again with the world.
    if (!line_.empty() && line_[0] != '#' && line_[0] != '!') {
        for (auto at = line_.find(no_break_space); at != std::string_view::npos; at = line_.find(no_break_space, at)) {
            std::fill_n(text_.begin() + (line_.data() - text_.data()) + at, no_break_space.size(), ' ');
        }
    }
}

} // namespace lifebreak
