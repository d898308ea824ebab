#pragma once

#include "ui/arena/tournament_session.hpp"

namespace lifebreak {

/// The standings and, below them, the games of the bot that was clicked. Returns the game that was clicked, if any.
[[nodiscard]] std::optional<std::uint64_t> draw_tournament(Kit& ui, TournamentSession& session, Box area);

} // namespace lifebreak
