#pragma once

#include "world/grid.hpp"

#include <string>
#include <string_view>

// Catagolue's names for still lifes, oscillators and spaceships, as in xq4_153 for the glider.
namespace lifebreak {

/// The box around the live cells in extended Wechsler format, as it lies. Any state but 0 counts as alive.
[[nodiscard]] std::string wechsler_text(const Grid& cells);

/// One plane of the cells, counted from the grid's corner. It is empty if the plane is.
[[nodiscard]] std::string wechsler_layer(const Grid& cells, int plane);

/// Whether the text starts as an apgcode or the address of its page in Catagolue does.
[[nodiscard]] bool is_apgcode(std::string_view text);

} // namespace lifebreak
