#pragma once

#include "game/player.hpp"

#include <span>
#include <string_view>

namespace lifebreak {

constexpr std::string_view default_native_bot = "hard";

/// The game's opponents that are part of the program. docs/games.md says how each plays.
[[nodiscard]] std::span<const std::string_view> native_bot_names(Game game);

/// Throws an InputError that lists the names.
[[nodiscard]] std::unique_ptr<Player> make_native_bot(std::string_view name, const MatchSettings& settings, int seat);

} // namespace lifebreak
