#pragma once

#include "survey/cluster_stepper.hpp"
#include "world/symmetry.hpp"

namespace lifebreak {

[[nodiscard]] Cluster turned(const Cluster& cells, Orientation orientation);

/// The turns and reflections that the stepper's rule treats alike.
[[nodiscard]] std::vector<Orientation> orientations_of(ClusterStepper& stepper);

} // namespace lifebreak
