#pragma once

#include "testing/samples.hpp"
#include "world/simulation.hpp"

#include <gtest/gtest.h>

namespace lifebreak {

inline constexpr std::array families_of_range_one{Family::life_like, Family::hexagonal,   Family::von_neumann,
                                                  Family::isotropic, Family::map,         Family::generations,
                                                  Family::history,   Family::small_table, Family::large_table};

[[nodiscard]] Space open_plane();
/// A rule of the family that has a meaning on the open plane.
[[nodiscard]] Rule random_plane_rule(Family family, Dice& dice);
/// A world on the open plane that holds a picture, as `cells_from` reads it.
[[nodiscard]] Simulation plane_with(const EngineFactory& make_engine, std::string_view picture, const Rule& rule = {});

/// The same generation and census, and so the same cells.
[[nodiscard]] testing::AssertionResult same_worlds(const Simulation& tested, const Simulation& expected);

/// Random fills, writes, replacements, steps and changes of rule within `families` on the open plane, each compared
/// with the reference.
[[nodiscard]] testing::AssertionResult edits_the_plane_like_the_reference(const EngineFactory& make_engine,
                                                                          std::span<const Family> families, Dice& dice);

} // namespace lifebreak
