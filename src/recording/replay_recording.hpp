#pragma once

#include "game/replay.hpp"
#include "recording/progress.hpp"
#include "recording/request.hpp"

namespace lifebreak {

/// Plays the match again and writes its frames, with the score above the field unless that is cropped. If it is played
/// to its end and does not come out as recorded, that is an InputError and no file is written.
Recorded record_replay(Replay replay, const MatchBackend& backend, const RecordingRequest& request,
                       RecordingProgress progress = RecordingProgress{});

} // namespace lifebreak
