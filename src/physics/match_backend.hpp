#pragma once

#include "world/engine.hpp"

namespace lifebreak {

/// The engines that matches run on.
struct MatchBackend {
    EngineFactory make_engine;
    /// A swarm may be better off on another engine than a paddle game is.
    EngineFactory make_swarm_engine = make_engine;
};

} // namespace lifebreak
