#pragma once

#include "engines/engine_choice.hpp"
#include "patterns/open_world.hpp"

#include <optional>
#include <string>

namespace lifebreak {

struct WindowOptions {
    WorldRequest world;
    EngineRequest engine;
    std::optional<Size> size;
    bool paused = false;
    /// A game to begin with, or a replay to watch. `world` is then meant for that, and the explorer gets its rule.
    std::optional<std::string> play;
    std::optional<std::string> replay;
};

/// Returns when the user closes the window. A bad request is an InputError even if there is no display.
void run_window(const WindowOptions& options);

} // namespace lifebreak
