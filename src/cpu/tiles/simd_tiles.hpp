#pragma once

#include "cpu/simd/processor.hpp"
#include "world/tile_store.hpp"

namespace lifebreak {

/// The cpu engine's unbounded world.
[[nodiscard]] std::unique_ptr<TileStore> make_simd_tiles(std::shared_ptr<Processor> processor, const Space& space,
                                                         const Rule& rule, std::uint64_t memory_bytes);

} // namespace lifebreak
