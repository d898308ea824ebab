#pragma once

#include "rules/count_set.hpp"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace lifebreak {

constexpr int max_range = 500;
/// For the shapes whose cost grows with their area.
constexpr int max_patterned_range = 50;

/// The cells within a rule's range that it looks at. A hexagonal grid lies sheared, as in Golly: north-east and
/// south-west are not next to the centre.
enum class Neighbourhood {
    moore,       ///< the whole square
    von_neumann, ///< the diamond
    circular,    ///< closer than range + 1/2
    hexagonal,
    euclidean, ///< no further than the range
    checkerboard,
    aligned_checkerboard,
    cross,
    saltire,
    star,
    hash,
    asterisk,
    tripod,
    gaussian, ///< weights that fall off from the centre
    custom,   ///< any cells
    weighted, ///< any weights
};

struct NeighbourhoodFacts {
    Neighbourhood shape;
    /// What follows N in a rule's spelling.
    char letter;
    std::string_view name;
    int most_range;
};

/// In the order of the enum.
[[nodiscard]] std::span<const NeighbourhoodFacts> neighbourhoods();
[[nodiscard]] const NeighbourhoodFacts& facts_of(Neighbourhood shape);

/// Whether each row is one run of cells with weight 1, which `neighbourhood_row` gives.
constexpr bool is_convex(Neighbourhood shape) {
    return shape <= Neighbourhood::euclidean;
}
/// Whether the cell itself has a weight like any other, instead of being left out of its own count.
constexpr bool weighs_centre(Neighbourhood shape) {
    return shape == Neighbourhood::gaussian || shape == Neighbourhood::weighted;
}
/// Whether a rule has to list the cells.
constexpr bool is_listed(Neighbourhood shape) {
    return shape == Neighbourhood::custom || shape == Neighbourhood::weighted;
}

/// The offsets dx that belong to a convex shape in row `dy`, the cell itself included; |dy| <= range.
[[nodiscard]] Interval neighbourhood_row(Neighbourhood shape, int range, int dy);

/// The weight of a cell within the range, for a shape that is not listed. The centre has 1 unless it is weighed.
[[nodiscard]] int shape_weight(Neighbourhood shape, int range, int dx, int dy);

} // namespace lifebreak
