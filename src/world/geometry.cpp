#include "world/geometry.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {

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
