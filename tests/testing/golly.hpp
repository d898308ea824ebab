#pragma once

#include "testing/samples.hpp"
#include "world/simulation.hpp"

#include <gtest/gtest.h>

#include <string>

// Golly is the authority on rules and files. These run its command-line program, bgolly.
namespace lifebreak {

/// Whether LIFEBREAK_WITHOUT_GOLLY is set, which leaves out the tests with Golly in their names.
[[nodiscard]] bool golly_is_left_out();

/// Where the bgolly on the PATH has its Patterns and Rules folders.
[[nodiscard]] std::string golly_folder();

/// The name of the bgolly algorithm that runs a rule.
[[nodiscard]] std::string golly_algorithm(const Rule& rule);

/// Golly's population for a file at the given generation, or at the file's own if that is later.
[[nodiscard]] std::uint64_t population_in_golly(const std::string& file, const std::string& algorithm,
                                                std::uint64_t generation = 0);

/// The RLE that Golly writes for a file at that generation. It has no position.
[[nodiscard]] std::string rle_from_golly(const std::string& file, const std::string& algorithm,
                                         std::uint64_t generation = 0);

/// Steps random cells here and in Golly, and compares every cell. The world must be wider and taller than the
/// neighbourhood. Golly only imitates B0, and above range 1 it knows only single intervals of counts.
[[nodiscard]] testing::AssertionResult steps_like_golly(const EngineFactory& make_engine, const Rule& rule, Size size,
                                                        int generations, Dice& dice);

/// The same for a random rule of the family, changed as little as possible into one that Golly can run.
[[nodiscard]] testing::AssertionResult family_steps_like_golly(const EngineFactory& make_engine, Family family,
                                                               Dice& dice);

} // namespace lifebreak
