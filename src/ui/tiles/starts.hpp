#pragma once

#include "rules/rule.hpp"
#include "world/grid.hpp"
#include "world/soup.hpp"

// The cells that the window's tiles start from.
namespace lifebreak {

/// A stack of the most tiles that a rule can have must fit one Picture.
constexpr std::int64_t largest_live_tile = 384;

/// Fills a tile of the default size with the soup. A Wolfram rule gets its top row alone.
[[nodiscard]] Grid soup_tile(const Soup& soup, const Rule& rule = {});

/// The live part of `cells` in the middle of a tile with room around it; only its middle if it is too large.
[[nodiscard]] Grid tile_around(const Grid& cells);

/// The density that `soup_for` gives, as a whole percentage for a slider.
[[nodiscard]] std::optional<int> soup_percent_for(const Rule& rule);

} // namespace lifebreak
