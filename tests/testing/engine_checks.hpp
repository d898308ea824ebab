#pragma once

#include "testing/samples.hpp"
#include "world/engine.hpp"

#include <gtest/gtest.h>

#include <span>

namespace lifebreak {

/// Word edges, word edges plus or minus one, and long thin worlds: where packed kernels break.
[[nodiscard]] std::span<const Size> awkward_sizes();

/// Steps random cells by each of `batches` in turn, and compares every cell with the reference after each.
[[nodiscard]] testing::AssertionResult steps_like_the_reference(const EngineFactory& make_engine, const Rule& rule,
                                                                const Space& space, const std::vector<int>& batches,
                                                                Dice& dice);

/// Random fills, writes, reads, rule changes and steps, each compared with the reference.
[[nodiscard]] testing::AssertionResult edits_like_the_reference(const EngineFactory& make_engine, Size size,
                                                                Dice& dice);

/// A surface of each kind, of about that size, or with it as its frame.
[[nodiscard]] std::vector<Space> every_surface(Size size);

/// Small patches of cells in a mostly empty world, so that some of it rests, with edits, rule changes and steps of any
/// length. After each it is compared with the reference.
[[nodiscard]] testing::AssertionResult lives_like_the_reference(const EngineFactory& make_engine, const Space& space,
                                                                const Rule& rule, int events, Dice& dice);

} // namespace lifebreak
