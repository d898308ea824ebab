#pragma once

#include "recording/progress.hpp"
#include "recording/request.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// What a pattern that does not loop is recorded for, unless the request says.
constexpr std::uint64_t default_frames = 200;

/// Steps the world and writes its frames. `make_engine` is for a copy that runs ahead, to find the crop or the loop.
Recorded record_world(Simulation world, const EngineFactory& make_engine, const RecordingRequest& request,
                      RecordingProgress progress = RecordingProgress{});

} // namespace lifebreak
