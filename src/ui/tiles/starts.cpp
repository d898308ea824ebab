#include "ui/tiles/starts.hpp"

#include "atlas/atlas.hpp"
#include "patterns/presets.hpp"
#include "rules/spellings.hpp"

#include <algorithm>
#include <cmath>

namespace lifebreak {

Grid soup_tile(const Soup& soup, const Rule& rule) {
    const auto* table = rule.get_if<TableRule>();
    const bool one_row = table != nullptr && wolfram_number(*table);
    static_assert(default_tile_size.width % word_bits == 0);
    Grid tile{default_tile_size};
    for (std::int64_t y = 0; y < (one_row ? 1 : tile.size().height); ++y) {
        for (std::int64_t column = 0; column < tile.words_per_row(); ++column) {
            tile.row(y)[column] = soup.word(column, y);
        }
    }
    return tile;
}

std::optional<int> soup_percent_for(const Rule& rule) {
    const std::optional<double> density = soup_for(rule);
    return density ? std::optional{std::max(static_cast<int>(std::lround(100 * *density)), 1)} : std::nullopt;
}

Grid tile_around(const Grid& cells) {
    const Rect live = census_of(cells).bounds;
    const std::int64_t side =
        std::clamp(std::max(live.width, live.height) * 3 / 2, default_tile_size.width, largest_live_tile);
    const Size kept{std::min(live.width, side), std::min(live.height, side)};
    const Point from{live.x + (live.width - kept.width) / 2, live.y + (live.height - kept.height) / 2};
    const Point to{side / 2 - kept.width / 2, side / 2 - kept.height / 2};
    Grid tile{{side, side}, cells.planes()};
    for (std::int64_t y = 0; y < kept.height; ++y) {
        for (std::int64_t x = 0; x < kept.width; ++x) {
            tile.set({to.x + x, to.y + y}, cells.at({from.x + x, from.y + y}));
        }
    }
    return tile;
}

} // namespace lifebreak
