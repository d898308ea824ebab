#pragma once

#include "bench/report.hpp"

#include <filesystem>

namespace lifebreak {

/// Throws an InputError unless `path` ends in .md or .png and can be written. Call it before the benchmark runs.
void check_report_path(const std::filesystem::path& path);

/// As Markdown or as a chart, by the extension. A failure never damages an old file.
void save_report(const BenchReport& report, const std::filesystem::path& path);

} // namespace lifebreak
