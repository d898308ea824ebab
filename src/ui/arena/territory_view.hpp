#pragma once

#include "ui/arena/territory_session.hpp"

// What the Arena tab shows of a game of Territory.
namespace lifebreak {

/// The scores and the field.
void draw_territory(Kit& ui, const TerritorySession& session, const Box& area);
/// The seats with their logs, the speed and the seed.
void draw_territory_panel(Kit& ui, TerritorySession& session);
/// Start, pause, step, restart, and how far the game has come.
void draw_territory_transport(Kit& ui, TerritorySession& session, Box area);

} // namespace lifebreak
