#pragma once

#include "world/grid.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Catagolue's names for still lifes, oscillators and spaceships, as in xq4_153 for the glider.
namespace lifebreak {

/// The box around the live cells in extended Wechsler format, as it lies. Any state but 0 counts as alive.
[[nodiscard]] std::string wechsler_text(const Grid& cells);

/// The code of an object that has one of `phases` for each generation of its period. Of every phase in all eight
/// orientations it takes the shortest text, and of those the first in ASCII order. There is none if a cell is in a
/// state above 1.
[[nodiscard]] std::optional<std::string> apgcode_of(std::span<const Grid> phases, bool moves);

/// Whether the text starts as an apgcode or the address of its page in Catagolue does.
[[nodiscard]] bool is_apgcode(std::string_view text);

} // namespace lifebreak
