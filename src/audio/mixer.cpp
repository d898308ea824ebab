#include "audio/mixer.hpp"

#include "shared/mixing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lifebreak {
namespace {

constexpr std::size_t most_voices = 32;
/// A note that began at full strength would click.
constexpr float attack_seconds = 0.002F;

} // namespace

void Mixer::play(const Note& note) {
    if (voices_.size() == most_voices) {
        voices_.erase(voices_.begin());
    }
    voices_.push_back({.note = note, .age = -static_cast<int>(note.delay * samples_per_second)});
}

float Mixer::Voice::next_sample() {
    if (++age <= 0) {
        return 0;
    }
    const float seconds = static_cast<float>(age) / samples_per_second;
    const float left = std::max(1 - seconds / note.seconds, 0.0F);
    const float turns = note.pitch * std::lerp(note.slide, 1.0F, left) / samples_per_second;
    phase += turns - std::floor(phase);
    const float angle = 2 * std::numbers::pi_v<float> * phase;
    float wave = std::sin(angle);
    if (note.timbre == Note::Timbre::bright) {
        wave = 0.75F * wave + 0.3F * left * std::sin(2 * angle) + 0.2F * left * std::sin(3 * angle);
    } else if (note.timbre == Note::Timbre::noise) {
        const float white = static_cast<float>(shared::scramble(age) >> 8) / (1 << 23) - 1;
        const float follows = std::min(6 * turns, 1.0F);
        noise += (white - noise) * follows;
        // Filtering takes away loudness along with the high tones.
        wave = noise / std::sqrt(follows);
    }
    return wave * note.volume * std::min(seconds / attack_seconds, 1.0F) * left * left;
}

void Mixer::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    for (Voice& voice : voices_) {
        const float left = std::sqrt((1 - voice.note.pan) / 2);
        const float right = std::sqrt((1 + voice.note.pan) / 2);
        for (std::size_t index = 0; index + 1 < samples.size() && !voice.finished(); index += sound_channels) {
            const float sample = voice.next_sample();
            samples[index] += sample * left;
            samples[index + 1] += sample * right;
        }
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
    // A pile of notes is squeezed instead of clipped.
    std::ranges::transform(samples, samples.begin(), [](float sample) { return std::tanh(sample); });
}

} // namespace lifebreak
