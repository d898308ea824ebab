#pragma once

#include "ui/match/field_look.hpp"
#include "ui/play/play_session.hpp"

namespace lifebreak {

/// "loading", "ready", "countdown", "running", "paused", "won", "lost" or "over".
[[nodiscard]] std::string_view state_of(const PlaySession& session);

/// The screens that lie over `field` while a match is not running: ready, the countdown, paused and the result.
void draw_banner(Kit& ui, PlaySession& session, Settings& settings, const Box& field);

/// Asks before a match under way is discarded, if something would do that.
void draw_leaving_question(Kit& ui, PlaySession& session);

} // namespace lifebreak
