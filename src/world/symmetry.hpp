#pragma once

#include "rules/rule.hpp"
#include "world/soup.hpp"

#include <array>
#include <span>
#include <string_view>

namespace lifebreak {

/// One of the eight turns and reflections about the origin. The axes are swapped first.
struct Orientation {
    bool swaps_axes = false;
    bool mirrors_x = false;
    bool mirrors_y = false;

    [[nodiscard]] constexpr Point operator()(Point place) const {
        const Point swapped = swaps_axes ? Point{place.y, place.x} : place;
        return {mirrors_x ? -swapped.x : swapped.x, mirrors_y ? -swapped.y : swapped.y};
    }
};

constexpr auto all_orientations = std::to_array<Orientation>({{false, false, false},
                                                              {false, false, true},
                                                              {false, true, false},
                                                              {false, true, true},
                                                              {true, false, false},
                                                              {true, false, true},
                                                              {true, true, false},
                                                              {true, true, true}});

/// One of apgsearch's symmetries of a soup on the square grid.
struct Symmetry {
    std::string_view name = "C1";
    /// Bit i says whether `all_orientations[i]` leaves the soup as it is.
    unsigned orientations = 1;
    /// A search's soup. Along a mirrored axis, an odd length puts the middle on a cell, and an even one between two.
    Size soup_size{16, 16};

    [[nodiscard]] bool is_trivial() const { return orientations == 1; }
    /// The largest rectangle about the middle of `frame` that can have this symmetry.
    [[nodiscard]] Rect fitted_in(Rect frame) const;
    /// The cells of `part` in a soup that fills `whole`, which is fitted. Without symmetry they are those that
    /// Simulation::fill gives under that rule.
    [[nodiscard]] Grid cells(const Soup& soup, const Rule& rule, Rect whole, Rect part) const;

    bool operator==(const Symmetry&) const = default;
};

[[nodiscard]] std::span<const Symmetry> symmetries();
/// As in "D4_+1", in either letter case. Throws an InputError that lists the names.
[[nodiscard]] Symmetry parse_symmetry(std::string_view name);

} // namespace lifebreak
