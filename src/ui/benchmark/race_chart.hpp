#pragma once

#include "bench/report.hpp"
#include "ui/kit/kit.hpp"

namespace lifebreak {

/// Paints the benchmark's chart in the rest of the current region, with each size's details in a tooltip.
void draw_race_chart(Kit& ui, std::span<const BenchRound> rounds);

} // namespace lifebreak
