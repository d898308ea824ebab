#pragma once

#include "game/collisions.hpp"

namespace lifebreak {

/// Matches on whichever engines `make_engine` makes, with collisions that work where that engine keeps its cells.
[[nodiscard]] Machinery machinery_for(EngineFactory make_engine);

} // namespace lifebreak
