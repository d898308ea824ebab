#pragma once

#include "cli/population_curve.hpp"
#include "survey/stability.hpp"

namespace lifebreak {

struct RunFacts {
    double seconds = 0;
    /// These two are given only if they were asked for.
    std::optional<Stability> stability;
    const PopulationCurve* curve = nullptr;
};

/// Prints the world that a run ended with, as a table or as one JSON object.
void report_run(const Simulation& world, const RunFacts& facts, bool json);

} // namespace lifebreak
