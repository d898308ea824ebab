#pragma once

#include "cli/options.hpp"
#include "search/search_results.hpp"

namespace lifebreak {

/// What a report says beside the results themselves.
struct SearchRun {
    /// These are empty for results that were only merged.
    std::string engine;
    std::string device;
    bool explodes = false;
};

void report_search(const SearchResults& results, const SearchRun& run, OutputStyle style);

} // namespace lifebreak
