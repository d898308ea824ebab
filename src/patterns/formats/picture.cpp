#include "patterns/formats/picture.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {

std::int64_t add_picture_row(const LineReader& lines, Point start, RunBuffer& runs, PictureStyle style) {
    const std::string_view alive = style.hashes ? "#" : live_marks;
    const char dead = style.spaces ? ' ' : '.';
    // A no-break space is two bytes, of which this counts one.
    std::int64_t x =
        style.spaces ? std::ranges::count_if(lines.indentation(), [](char c) { return c != no_break_space[0]; }) : 0;
    std::int64_t count = 0;
    for (std::string_view rest = lines.line(); !rest.empty(); rest.remove_prefix(1)) {
        const char mark = rest[0];
        if (mark >= '0' && mark <= '9') {
            count = count * 10 + mark - '0';
            if (count > max_world_side) {
                lines.fail(fmt::format("a run count is too large: the limit is {}", with_commas(max_world_side)));
            }
            continue;
        }
        if (mark != dead && alive.find(mark) == std::string_view::npos) {
            lines.fail_at(rest, fmt::format(". for a dead cell, or {} for a live one,", style.hashes ? "#" : "O or *"));
        }
        const std::int64_t length = std::max<std::int64_t>(std::exchange(count, 0), 1);
        runs.add({start.x + x, start.y, static_cast<std::int32_t>(length), static_cast<State>(mark != dead)});
        x += length;
    }
    if (count != 0) {
        lines.fail(fmt::format("the row is cut off after the count {}", count));
    }
    return x;
}

} // namespace lifebreak
