#pragma once

#include "bench/report.hpp"
#include "cli/output.hpp"

// What `bench` prints. Every round must have been measured, and a report must have at least one.
namespace lifebreak {

/// The headline, the table and the verdict for one size.
[[nodiscard]] std::string bench_text(const BenchRound& round);
/// What was run, and on what.
[[nodiscard]] std::string bench_facts_text(const BenchReport& report);
/// The fields describe the last size. With `sweep`, a list of that name has them for every size.
[[nodiscard]] Json bench_json(const BenchReport& report, bool sweep);
/// A header, then a row for each size and engine.
[[nodiscard]] Table bench_rows(const BenchReport& report);

} // namespace lifebreak
