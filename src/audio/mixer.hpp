#pragma once

#include <span>
#include <vector>

namespace lifebreak {

constexpr int samples_per_second = 48'000;
/// Samples alternate between the left and the right.
constexpr int sound_channels = 2;

/// A tone that strikes and dies away.
struct Note {
    enum class Timbre { soft, bright, noise };

    /// In hertz. For noise, it is about the highest that is let through.
    float pitch = 440;
    float seconds = 0.1F;
    float volume = 0.3F;
    Timbre timbre = Timbre::soft;
    /// The pitch is multiplied by this over the note's length.
    float slide = 1;
    /// The seconds before it starts.
    float delay = 0;
    /// From -1 for the left to 1 for the right.
    float pan = 0;
};

/// Synthesises notes and adds them up. It reads no clock, so the same calls give the same samples.
class Mixer {
public:
    /// With too many sounding at once, the oldest gives way.
    void play(const Note& note);
    /// Fills `samples` with the next stretch of sound, each from -1 to 1.
    void render(std::span<float> samples);
    [[nodiscard]] bool silent() const { return voices_.empty(); }

private:
    struct Voice {
        Note note;
        /// In samples. It is negative during the note's delay.
        int age = 0;
        /// In turns.
        float phase = 0;
        float noise = 0;

        [[nodiscard]] float next_sample();
        [[nodiscard]] bool finished() const { return static_cast<float>(age) >= note.seconds * samples_per_second; }
    };

    std::vector<Voice> voices_;
};

} // namespace lifebreak
