#include "cli/progress_bar.hpp"

#include "platform/terminal.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace lifebreak {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

std::string time_left(double elapsed, double done) {
    if (done <= 0) {
        return "";
    }
    const double seconds = elapsed * (1 - done) / done;
    if (seconds < 100) {
        return fmt::format(", {:.0f} s left", seconds);
    }
    return seconds < 6000 ? fmt::format(", {:.0f} min left", seconds / 60)
                          : fmt::format(", {:.3g} h left", seconds / 3600);
}

} // namespace

ProgressBar::~ProgressBar() {
    if (drawn_) {
        std::cerr << erase_line;
    }
}

void ProgressBar::show(double done, std::string_view detail) {
    const double now = since_start_.seconds();
    if (now < next_drawing_) {
        return;
    }
    next_drawing_ = now + 0.1;
    const std::optional<int> columns = platform::standard_error_columns();
    if (!columns) {
        return;
    }
    constexpr int cells = 20;
    const std::string filled(static_cast<std::size_t>(std::clamp(done, 0.0, 1.0) * cells), '#');
    const std::string line =
        fmt::format("[{:.<{}}] {:3.0f}%  {}{}", filled, cells, 100 * done, printable(detail), time_left(now, done));
    // A line that wraps cannot be redrawn.
    std::cerr << std::string{erase_line}.append(whole_characters(line, *columns > 0 ? *columns - 1 : line.size()));
    drawn_ = true;
}

} // namespace lifebreak
