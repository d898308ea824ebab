#pragma once

#include "ui/match/field_look.hpp"
#include "ui/play/play_session.hpp"

// What the campaign adds to the field and beside it.
namespace lifebreak {

/// Over the wall: the line past which cells escape, the aim of a held ball, the chains' lengths, and the words that
/// open and close a level.
void draw_campaign_marks(Kit& ui, const PlaySession& session, const FieldPlace& place);

/// For the left of the field: how near the goal is, and how near the player is to being overrun. Cuts the room for it
/// from the top of `area`.
void draw_campaign_meters(Kit& ui, const MatchFrame& frame, Box& area);

} // namespace lifebreak
