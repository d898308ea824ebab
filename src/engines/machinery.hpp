#pragma once

#include "engines/engine_choice.hpp"
#include "game/collisions.hpp"

namespace lifebreak {

/// Matches on whichever engines `make_engine` makes, with collisions that work where that engine keeps its cells.
[[nodiscard]] Machinery machinery_for(EngineFactory make_engine);

/// The same on the engines that suit each game. The arguments are as for `engine_factory`.
[[nodiscard]] Machinery machinery_for(EngineRequest request,
                                      const std::shared_ptr<vulkan::Device>& window_device = nullptr);

} // namespace lifebreak
