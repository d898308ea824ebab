#include "rules/neighbourhood.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

namespace lifebreak {
namespace {

bool is_in_shape(Neighbourhood shape, int range, int dx, int dy) {
    const bool on_axis = dx == 0 || dy == 0;
    const bool on_diagonal = std::abs(dx) == std::abs(dy);
    switch (shape) {
    case Neighbourhood::checkerboard:
        return (dx + dy) % 2 != 0;
    case Neighbourhood::aligned_checkerboard:
        return (dx + dy) % 2 == 0;
    case Neighbourhood::cross:
        return on_axis;
    case Neighbourhood::saltire:
        return on_diagonal;
    case Neighbourhood::star:
        return on_axis || on_diagonal;
    case Neighbourhood::hash:
        return std::abs(dx) == 1 || std::abs(dy) == 1;
    case Neighbourhood::asterisk:
        return on_axis || dx == dy;
    case Neighbourhood::tripod:
        return (on_axis && dx + dy < 0) || (dx == dy && dx > 0);
    default:
        const Interval row = neighbourhood_row(shape, range, dy);
        return dx >= row.low && dx <= row.high;
    }
}

} // namespace

std::span<const NeighbourhoodFacts> neighbourhoods() {
    using enum Neighbourhood;
    static constexpr auto all = std::to_array<NeighbourhoodFacts>({
        {moore, 'M', "square", max_range},
        {von_neumann, 'N', "diamond", max_range},
        {circular, 'C', "circle", max_range},
        {hexagonal, 'H', "hexagon", max_range},
        {euclidean, '2', "tight circle", max_range},
        {checkerboard, 'B', "checkerboard", max_patterned_range},
        {aligned_checkerboard, 'D', "aligned checkerboard", max_patterned_range},
        {cross, '+', "cross", max_range},
        {saltire, 'X', "saltire", max_range},
        {star, '*', "star", max_range},
        {hash, '#', "hash", max_range},
        {asterisk, 'A', "asterisk", max_range},
        {tripod, '3', "tripod", max_range},
        {gaussian, 'G', "Gaussian", max_patterned_range},
        {custom, '@', "custom", max_patterned_range},
        {weighted, 'W', "weighted", max_patterned_range},
    });
    return all;
}

const NeighbourhoodFacts& facts_of(Neighbourhood shape) {
    return neighbourhoods()[static_cast<std::size_t>(shape)];
}

Interval neighbourhood_row(Neighbourhood shape, int range, int dy) {
    assert(is_convex(shape));
    if (shape == Neighbourhood::hexagonal) {
        return {-range + std::max(dy, 0), range + std::min(dy, 0)};
    }
    // In whole numbers, d < r + 1/2 is d^2 <= r^2 + r.
    const int radius_squared = range * range + (shape == Neighbourhood::circular ? range : 0);
    const int reach = shape == Neighbourhood::moore         ? range
                      : shape == Neighbourhood::von_neumann ? range - std::abs(dy)
                                                            : static_cast<int>(std::sqrt(radius_squared - dy * dy));
    return {-reach, reach};
}

int shape_weight(Neighbourhood shape, int range, int dx, int dy) {
    if (shape == Neighbourhood::gaussian) {
        return (range + 1 - std::abs(dx)) * (range + 1 - std::abs(dy));
    }
    return (dx == 0 && dy == 0) || is_in_shape(shape, range, dx, dy) ? 1 : 0;
}

} // namespace lifebreak
