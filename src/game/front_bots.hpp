#pragma once

#include "game/player.hpp"
#include "game/seeded_random.hpp"

namespace lifebreak {

/// An opponent for `front`, which sees the land and moves a lure as a person does. `grade` is its place in
/// `native_bot_names`.
[[nodiscard]] std::unique_ptr<Player> make_front_bot(std::string name, std::size_t grade, SeededRandom random);

} // namespace lifebreak
