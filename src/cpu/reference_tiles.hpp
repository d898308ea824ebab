#pragma once

#include "world/tile_store.hpp"

namespace lifebreak {

/// The reference engine's unbounded world: every tile near a live cell is stepped, one cell at a time.
[[nodiscard]] std::unique_ptr<TileStore> make_reference_tiles(const Space& space, const Rule& rule,
                                                              std::uint64_t memory_bytes);

} // namespace lifebreak
