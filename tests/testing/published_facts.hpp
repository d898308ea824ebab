#pragma once

#include "world/engine.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <limits>

namespace lifebreak {

/// Runs the R-pentomino, the acorn, the diehard and Gosper's gun, and compares their populations with the Life
/// Lexicon's. A slow engine can leave out the facts that take more than `most_cell_updates`: the gun takes 2 * 10^7,
/// the R-pentomino 5 * 10^8 and the acorn 4 * 10^10.
[[nodiscard]] testing::AssertionResult
shows_published_facts(const EngineFactory& make_engine,
                      std::int64_t most_cell_updates = std::numeric_limits<std::int64_t>::max());

} // namespace lifebreak
