#pragma once

#include "survey/stability.hpp"

#include <optional>

namespace lifebreak {

/// `find_stability` with a progress bar, which stops on Ctrl-C. Says on standard error if the world does not settle.
/// Then the generations to run are `longest`, or without one those that it was followed for.
[[nodiscard]] Stability look_for_stability(const Simulation& world, const EngineFactory& make_engine,
                                           std::optional<std::uint64_t> longest);

} // namespace lifebreak
