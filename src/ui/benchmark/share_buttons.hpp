#pragma once

#include "bench/report.hpp"
#include "ui/tab/shell.hpp"

namespace lifebreak {

/// Buttons that copy the report as Markdown, or save it as Markdown or a chart. They cover the sizes finished so far.
void draw_share_buttons(Kit& ui, Shell& shell, const BenchReport& report);

} // namespace lifebreak
