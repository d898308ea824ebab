#pragma once

#include "testing/samples.hpp"
#include "world/simulation.hpp"
#include "world/skipping.hpp"

#include <gtest/gtest.h>

// What the engines that step tiles have to do alike.
namespace lifebreak {

/// One rule for each way of stepping a tile, and each way in which empty space behaves.
[[nodiscard]] std::vector<Rule> rules_for_tiles();

/// Runs a torus and a plane with dead edges through long steps, edits and rule changes, with each kind of Skipping.
[[nodiscard]] testing::AssertionResult
skips_without_changing_a_cell(const std::function<EngineFactory(Skipping)>& engines, const Rule& rule, Size size,
                              int events, Dice& dice);

/// Goes by what the engine says of its method.
[[nodiscard]] testing::AssertionResult skips_only_what_has_settled(const EngineFactory& make_engine, Size size);

/// `engines` are given the bytes that an unbounded world may take.
[[nodiscard]] testing::AssertionResult
stops_whole_at_its_limits(const std::function<EngineFactory(std::uint64_t)>& engines);

/// Gliders fly far apart in an engine that has about a megabyte.
[[nodiscard]] testing::AssertionResult keeps_only_the_tiles_near_cells(const EngineFactory& make_engine);

} // namespace lifebreak
