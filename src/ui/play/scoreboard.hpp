#pragma once

#include "ui/match/field_look.hpp"
#include "ui/play/play_session.hpp"

namespace lifebreak {

/// For the left of the field: what the match is about, how far it has come, and what the capsules mean.
void draw_briefing(Kit& ui, const PlaySession& session, Box area);
/// For the right of the field: each seat's score, lives and powers, at that seat's end.
void draw_scoreboard(Kit& ui, const MatchFrame& frame, const FieldColours& colours, Box area);
/// The two teams' names and scores, and a bar between them.
void draw_team_scores(Kit& ui, const MatchFrame& frame, const FieldColours& colours, Box box);

} // namespace lifebreak
