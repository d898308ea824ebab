#include "audio/game_sounds.hpp"

#include <bit>
#include <cmath>
#include <map>

namespace lifebreak {
namespace {

using enum Note::Timbre;

/// The major pentatonic scale on middle C, in which any notes sound well together.
float scale_step(int step) {
    constexpr int steps_below = 10;
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int from_bottom = std::clamp(step, -steps_below, 20) + steps_below;
    const int octave = from_bottom / 5 - 2;
    return 261.63F * std::exp2(static_cast<float>(12 * octave + semitones.at(from_bottom % 5)) / 12);
}

/// Those steps one after another. The last rings on.
std::vector<Note> tune(std::initializer_list<int> steps, float beat, Note::Timbre timbre) {
    std::vector<Note> notes;
    for (const int step : steps) {
        notes.push_back({scale_step(step), 2 * beat, 0.3F, timbre, 1, beat * static_cast<float>(notes.size())});
    }
    notes.back().seconds *= 3;
    return notes;
}

int doublings_in(int amount) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(amount)));
}

std::vector<Note> notes_of(const GameEvent& event) {
    using enum GameEvent::Kind;
    switch (event.kind) {
    case served:
        return {{scale_step(0), 0.14F, 0.3F, soft, 2}};
    case returned:
        return {{scale_step(-2), 0.12F, 0.5F, bright}};
    case bounced:
        return {{scale_step(-4), 0.06F, 0.35F, soft}};
    case hit:
        return {{scale_step(2 + std::min(event.amount, 12)), 0.13F, 0.32F, bright}};
    case blast:
        return {{scale_step(2 + std::min(event.amount, 12)), 0.13F, 0.3F, bright}, {500, 0.3F, 0.4F, noise, 0.3F}};
    case link:
        // Ever more links go to a step, so that a chain of hundreds still climbs within the scale.
        return {{scale_step(2 + static_cast<int>(1.3 * std::sqrt(event.amount))), 0.09F, 0.14F, soft}};
    case chain_ended:
        return {{scale_step(3 + doublings_in(event.amount)), 0.4F,
                 0.02F * static_cast<float>(doublings_in(event.amount)), bright}};
    case caught:
        return tune({5, 8, 10}, 0.05F, bright);
    case missed:
        return {{scale_step(0), 0.2F, 0.25F, soft, 0.5F}};
    case life_lost:
        return {{scale_step(-1), 0.6F, 0.45F, bright, 0.3F}, {900, 0.45F, 0.3F, noise, 0.15F}};
    case stung:
        return {{scale_step(-3), 0.22F, 0.35F, bright, 0.9F}, {scale_step(-3) * 1.06F, 0.22F, 0.35F, bright, 0.9F}};
    case overrun:
        return {{scale_step(-6), 1.0F, 0.55F, bright, 0.5F}, {400, 1.0F, 0.5F, noise, 0.2F}};
    case level_won:
        return tune({5, 7, 8, 10}, 0.1F, bright);
    case land_taken:
        return {{scale_step(doublings_in(event.amount) / 2 - 2 * event.seat), 0.25F, 0.1F, soft}};
    case won:
        return tune({3, 5, 7, 8, 7, 8, 10}, 0.13F, bright);
    case lost:
        return tune({2, 1, -1, -3}, 0.2F, soft);
    }
    return {};
}

} // namespace

std::vector<Note> notes_for(std::span<const GameEvent> events) {
    std::map<GameEvent::Kind, GameEvent> latest;
    for (const GameEvent& event : events) {
        latest.insert_or_assign(event.kind, event);
    }
    std::vector<Note> notes;
    for (const auto& [kind, event] : latest) {
        for (Note note : notes_of(event)) {
            note.pan = 1.4F * (static_cast<float>(event.x) / (field_width * unit) - 0.5F);
            notes.push_back(note);
        }
    }
    return notes;
}

Note countdown_note(int count) {
    return {scale_step(count == 0 ? 10 : 5), count == 0 ? 0.3F : 0.12F, 0.25F};
}

} // namespace lifebreak
