#pragma once

#include "support/stopwatch.hpp"
#include "world/engine.hpp"

namespace lifebreak {

/// Lets an engine tune itself between the batches of a running world, in a quarter of the time at most.
class BackgroundTuning {
public:
    /// The rule or the world may have changed. More changes usually follow, so tuning waits a little.
    void restart();
    /// Returns the seconds until the next turn is due, or nothing if the engine has no more to do.
    std::optional<double> take_turn(Engine& engine);

private:
    static constexpr double settling_seconds = 1;

    Stopwatch since_turn_;
    std::optional<double> rest_ = settling_seconds;
};

} // namespace lifebreak
