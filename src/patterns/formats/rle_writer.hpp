#pragma once

#include "files/output.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// The rule with the world's torus, as in "B3/S23:T64,64".
[[nodiscard]] std::string rule_with_torus(const Simulation& world);

void write_rle(const Simulation& world, const Output& output);
/// Writes all of `cells`, with no position. An empty rule is left out.
void write_rle_fragment(const Grid& cells, std::string_view rule, const Output& output);

} // namespace lifebreak
