#pragma once

#include "game/player.hpp"

#include <array>
#include <string_view>

namespace lifebreak {

/// The bots run from weakest to strongest; `still` never moves.
inline constexpr auto paddle_bot_names = std::to_array<std::string_view>({"still", "easy", "medium", "hard"});
constexpr std::string_view default_paddle_bot = "hard";

/// A built-in bot for the paddle games. Throws an InputError that lists the names.
[[nodiscard]] std::unique_ptr<Player> make_paddle_bot(std::string_view name, std::uint64_t seed, int seat);

} // namespace lifebreak
