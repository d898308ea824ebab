#pragma once

#include "support/stopwatch.hpp"

#include <functional>
#include <thread>

namespace lifebreak {

/// Whether it came to hold within a time that is ample on a loaded machine.
[[nodiscard]] inline bool comes_true(const std::function<bool()>& condition) {
    for (const Stopwatch stopwatch; stopwatch.seconds() < 60;
         std::this_thread::sleep_for(std::chrono::milliseconds{5})) {
        if (condition()) {
            return true;
        }
    }
    return false;
}

} // namespace lifebreak
