#pragma once

#include "report/report.hpp"

namespace lifebreak {

/// Writes a report with a progress bar, and returns its front page. Throws Interrupted after Ctrl-C.
std::filesystem::path write_report_with_progress(const ReportRequest& request);

} // namespace lifebreak
