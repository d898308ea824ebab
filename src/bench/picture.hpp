#pragma once

#include "bench/report.hpp"
#include "drawing/canvas.hpp"

namespace lifebreak {

/// The report as one picture to share: the headline, the chart, and what was run on what.
[[nodiscard]] Canvas bench_picture(const BenchReport& report);

} // namespace lifebreak
