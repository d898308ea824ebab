#pragma once

#include "cpu/simd/processor.hpp"
#include "world/skipper.hpp"
#include "world/tile_plan.hpp"

namespace lifebreak {

/// Skips in a bounded world's own two grids, which it swaps as it steps. The first three must outlive it.
[[nodiscard]] std::unique_ptr<AwakeTiles> make_grid_tiles(Processor& processor, Grid& cells, Grid& other,
                                                          TilePlan plan);

} // namespace lifebreak
