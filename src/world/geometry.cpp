#include "world/geometry.hpp"

#include "support/text.hpp"
#include "support/typed_numbers.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>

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
    std::string lower = lower_case(trimmed(text));
    for (const std::string_view times : {"×", "*"}) {
        if (const std::size_t at = lower.find(times); at != std::string::npos) {
            lower.erase(at, times.size() - 1)[at] = 'x';
        }
    }
    const auto sides = split(lower, 'x');
    const auto width = to_typed_count(sides.front());
    const auto height = to_typed_count(sides.back());
    constexpr std::uint64_t most = std::numeric_limits<std::int64_t>::max();
    if (sides.size() > 2 || !width || !height || std::max(*width, *height) > most) {
        throw InputError(fmt::format("bad size {}: expected a width and a height from 1 to {}, as in 4096x4096",
                                     in_quotes(text), with_commas(max_world_side)));
    }
    // Golly puts a comma between a width and a height.
    if (const auto parts = split(lower, lower.find(',') == std::string::npos ? ' ' : ',');
        sides.size() == 1 && parts.size() == 2 && !parts[1].starts_with('0')) {
        throw InputError(fmt::format("bad size {0}: it is ambiguous; write {1}x{2}, or {1}{2} for a square",
                                     in_quotes(text), parts[0], parts[1]));
    }
    const Size size{static_cast<std::int64_t>(*width), static_cast<std::int64_t>(*height)};
    check_world_size(size);
    return size;
}

std::string to_string(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

} // namespace lifebreak
