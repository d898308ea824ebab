#include "world/geometry.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {

Rect intersection(Rect a, Rect b) {
    const Point corner{std::max(a.x, b.x), std::max(a.y, b.y)};
    const Point end{std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())};
    return end.x > corner.x && end.y > corner.y ? Rect::at(corner, {end.x - corner.x, end.y - corner.y}) : Rect{};
}

Rect enclosing(Rect a, Rect b) {
    if (a.empty() || b.empty()) {
        return b.empty() ? a : b;
    }
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return Rect::at(corner, {std::max(a.right(), b.right()) - corner.x, std::max(a.bottom(), b.bottom()) - corner.y});
}

Rect aligned_outwards(Rect region, std::int64_t unit) {
    const Point corner{region.x - wrapped(region.x, unit), region.y - wrapped(region.y, unit)};
    return Rect::at(corner, {divide_up(region.right() - corner.x, unit) * unit,
                             divide_up(region.bottom() - corner.y, unit) * unit});
}

void check_world_size(Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > max_world_side) {
        throw InputError(
            fmt::format("bad size {}: each side must be from 1 to {}", to_string(size), with_commas(max_world_side)));
    }
}

Size parse_size(std::string_view text) {
    const std::string lower = lower_case(text);
    const auto sides = split(lower, 'x');
    const auto width = to_number<std::int64_t>(trimmed(sides.front()));
    const auto height = to_number<std::int64_t>(trimmed(sides.back()));
    if (sides.size() > 2 || !width || !height) {
        throw InputError(fmt::format("bad size {}: expected a width and a height from 1 to {}, as in 4096x4096",
                                     in_quotes(text), with_commas(max_world_side)));
    }
    check_world_size({*width, *height});
    return {*width, *height};
}

std::string to_string(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

} // namespace lifebreak
