#pragma once

#include "game/replay.hpp"
#include "ui/tab/recording_job.hpp"

namespace lifebreak {

/// The controls that make a GIF or a video of a whole replay.
class ReplayRecorder {
public:
    explicit ReplayRecorder(Shell& shell) : shell_{shell}, job_{shell} {}

    void set_replay(const Replay& replay) { replay_ = replay; }
    void draw(Kit& ui);

private:
    void record();

    Shell& shell_;
    Replay replay_;
    int medium_ = 0;
    RecordingJob job_;
};

} // namespace lifebreak
