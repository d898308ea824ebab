#pragma once

#include "bench/report.hpp"

namespace lifebreak {

/// The report in GitHub's Markdown. Text from a user or a driver is set as code, where it cannot become markup.
[[nodiscard]] std::string bench_markdown(const BenchReport& report);

} // namespace lifebreak
