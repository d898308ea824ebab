#pragma once

#include "audio/mixer.hpp"
#include "support/stopwatch.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lifebreak {

/// The system's audio device. A thread of its own opens it for the first note and closes it after a long silence, so no
/// caller ever waits for it. Where there is none, notes are dropped.
class Speaker {
public:
    Speaker() : thread_{[this](const std::stop_token& stop) { serve(stop); }} {}

    void play(std::span<const Note> notes, float volume);

private:
    void serve(const std::stop_token& stop);
    /// Returns when nothing has been played for a long time.
    void wait_for_silence(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    Mixer mixer_;
    Stopwatch since_note_;
    std::jthread thread_;
};

} // namespace lifebreak
