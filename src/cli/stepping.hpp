#pragma once

#include "world/simulation.hpp"

#include <functional>
#include <optional>
#include <string>

namespace lifebreak {

struct RunOutcome {
    /// Spent stepping.
    double seconds = 0;
    /// Why the world could go no further, if it could not.
    std::optional<std::string> outgrown;
};

/// Steps with a progress bar, and stops early on Ctrl-C or when the world outgrows its engine. `after_batch` is told
/// the generations done, now and then and at each multiple of `every` if that is not 0.
RunOutcome step_with_progress(Simulation& world, std::uint64_t generations, std::uint64_t every = 0,
                              const std::function<void(std::uint64_t)>& after_batch = {});

} // namespace lifebreak
