#pragma once

#include "patterns/open_world.hpp"
#include "recording/request.hpp"

namespace lifebreak {

struct RenderCommand {
    std::string text;
    bool saved_snapshot = false;
};

/// The `lifebreak render` command that makes this recording of `world`, quoted for a POSIX shell.
/// It names `origin` if that still leads to these very cells, and quickly. Otherwise it saves the world as `snapshot`,
/// and names that.
[[nodiscard]] RenderCommand render_command(const Simulation& world, const WorldRequest& origin,
                                           RecordingRequest request, const EngineFactory& make_engine,
                                           const std::filesystem::path& snapshot);

} // namespace lifebreak
