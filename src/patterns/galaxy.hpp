#pragma once

#include "world/simulation.hpp"

#include <string_view>

// The world that the window opens with: specks of soup along the arms of a spiral, at any size.
namespace lifebreak {

constexpr std::string_view galaxy_file = "builtin:spiral-galaxy";

/// Replaces all the cells of a world, or of its frame.
void draw_galaxy(Simulation& world, std::uint64_t seed);

/// A cell in one of the arms, where the specks are many but can still be told apart.
[[nodiscard]] Point galaxy_sight(Size world);

} // namespace lifebreak
