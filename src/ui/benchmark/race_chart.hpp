#pragma once

#include "engines/benchmark.hpp"
#include "ui/kit/kit.hpp"

namespace lifebreak {

/// One size of a sweep.
struct Race {
    Size size;
    std::optional<BenchmarkResult> result;
    /// Why engines, or the whole size, were left out.
    std::vector<std::string> absences;
};

/// A bar for each engine at each size, on one logarithmic scale, down the current region.
void draw_race_chart(Kit& ui, std::span<const Race> races);

} // namespace lifebreak
