#pragma once

#include "game/player.hpp"
#include "game/seeded_random.hpp"

namespace lifebreak {

/// A bot for the paddle games. `grade` is its place in `native_bot_names`.
[[nodiscard]] std::unique_ptr<Player> make_paddle_bot(std::string name, std::size_t grade, SeededRandom random);

} // namespace lifebreak
