#pragma once

#include "gpu/gpu_options.hpp"
#include "world/tile_store.hpp"

namespace lifebreak {

/// The gpu engine's unbounded world.
[[nodiscard]] std::unique_ptr<TileStore> make_gpu_tiles(std::shared_ptr<vulkan::Device> device, const Space& space,
                                                        const Rule& rule, const GpuOptions& options);

} // namespace lifebreak
