#include "session/background_tuning.hpp"

#include <algorithm>

namespace lifebreak {

void BackgroundTuning::restart() {
    *this = {};
}

std::optional<double> BackgroundTuning::take_turn(Engine& engine) {
    if (rest_ && since_turn_.seconds() >= *rest_) {
        const Stopwatch turn;
        // A turn that only finds its kernel still compiling takes no time, and must not spin.
        constexpr double shortest_rest = 0.02;
        rest_ = engine.prepare_a_little() ? std::optional{std::max(3 * turn.seconds(), shortest_rest)} : std::nullopt;
        since_turn_ = {};
    }
    return rest_ ? std::optional{*rest_ - since_turn_.seconds()} : std::nullopt;
}

} // namespace lifebreak
