#pragma once

#include "files/output.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// Where the south-east quarter of a macrocell file's root starts, in Golly's coordinates.
constexpr Point macrocell_centre{0, 1};

/// A two-state file's smallest nodes are pictures of this size.
constexpr int bitmap_level = 3;
constexpr int bitmap_side = 1 << bitmap_level;

void write_macrocell(const Simulation& world, const Output& output);

} // namespace lifebreak
