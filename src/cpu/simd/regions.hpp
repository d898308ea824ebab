#pragma once

#include "cpu/simd/processor.hpp"
#include "world/engine.hpp"

// What an Engine does besides stepping, for a world that is a Grid.
namespace lifebreak {

[[nodiscard]] Grid read_region(Processor& processor, const Grid& world, Rect region);

/// Cells in `states` or above are written as dead.
void write_region(Processor& processor, Grid& world, Point corner, const Grid& cells, Blend blend, int states);

void fill_region(Processor& processor, Grid& world, Rect region, const Soup& soup);

[[nodiscard]] Census take_census(Processor& processor, const Grid& world);

} // namespace lifebreak
