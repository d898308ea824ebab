#pragma once

#include "physics/match_backend.hpp"

#include <atomic>
#include <filesystem>
#include <stop_token>

namespace lifebreak {

struct ReportRequest {
    std::filesystem::path results;
    std::filesystem::path folder;
    /// Called from several threads at once.
    MatchBackend backend;
    /// Games at a time; 0 for one a core.
    int jobs = 0;
};

/// Creates the folder. Throws an InputError if a report there would overwrite something else.
void prepare_report_folder(const std::filesystem::path& folder);

/// Writes a results folder as a static web site. `done` runs from 0 to 1. Returns the front page, or an empty path if
/// it was stopped, which leaves an earlier report as it was.
std::filesystem::path write_report(const ReportRequest& request, const std::stop_token& stop,
                                   std::atomic<double>& done);

} // namespace lifebreak
