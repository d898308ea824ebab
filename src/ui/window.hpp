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
    /// Why the window before this one closed, if `world` is what was rescued from it.
    std::optional<std::string> mishap;
};

/// Returns when the user closes the window. A bad request is an InputError even if there is no display.
/// If the window fails, as when its device is lost, it saves the explorer's world and opens again with that.
void run_window(WindowOptions options);

} // namespace lifebreak
