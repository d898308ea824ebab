#pragma once

#include "files/output.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// Throws an InputError if the world has more cells than RLE could list in any reasonable time.
void check_fits_rle(const Simulation& world, const std::string& path);

void write_rle(const Simulation& world, const Output& output);
/// Writes all of `cells`, with no position. An empty rule is left out.
void write_rle_fragment(const Grid& cells, std::string_view rule, const Output& output);

} // namespace lifebreak
