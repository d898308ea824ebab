#pragma once

#include "world/simulation.hpp"

namespace lifebreak {

/// Prints the world that a run ended with, as a table or as one JSON object.
void report_run(const Simulation& world, double seconds, bool json);

} // namespace lifebreak
