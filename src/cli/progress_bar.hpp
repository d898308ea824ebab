#pragma once

#include "support/stopwatch.hpp"

#include <string_view>

namespace lifebreak {

/// A bar on standard error, if that is a terminal and the work takes more than a moment. It erases itself at the end.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `done` runs from 0 to 1.
    void show(double done, std::string_view detail);

private:
    Stopwatch since_start_;
    double next_drawing_ = 0.5;
    bool drawn_ = false;
};

} // namespace lifebreak
