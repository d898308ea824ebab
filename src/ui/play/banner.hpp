#pragma once

#include "ui/match/field_look.hpp"
#include "ui/play/play_session.hpp"

namespace lifebreak {

/// "loading", "ready", "running", "paused", "won", "lost" or "over".
[[nodiscard]] std::string_view state_of(const PlaySession& session);

/// The screens that lie over `field` while a match is not running: ready, paused, won and lost.
void draw_banner(Kit& ui, PlaySession& session, const FieldColours& colours, const Box& field);

} // namespace lifebreak
