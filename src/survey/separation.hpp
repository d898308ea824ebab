#pragma once

#include "survey/cluster_stepper.hpp"

namespace lifebreak {

/// Cuts cells that repeat with `period` into the smallest parts that evolve alone as they do together. Two blocks side
/// by side are two parts, and a pulsar is one. Past range 2 the cells stay whole.
[[nodiscard]] std::vector<Cluster> independent_parts(const Cluster& cells, std::uint64_t generation,
                                                     std::uint64_t period, ClusterStepper& stepper);

} // namespace lifebreak
