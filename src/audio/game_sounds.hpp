#pragma once

#include "audio/mixer.hpp"
#include "game/game_event.hpp"

namespace lifebreak {

/// The sounds of events that are heard together. Of several of one kind only the last sounds, or a fast match would be
/// a roar.
[[nodiscard]] std::vector<Note> notes_for(std::span<const GameEvent> events);

/// One beat of a countdown, which ends on 0.
[[nodiscard]] Note countdown_note(int count);

} // namespace lifebreak
