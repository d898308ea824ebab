#pragma once

#include "bench/report.hpp"

// A report's figures and circumstances as text, for each kind of output to lay out in its own way.
namespace lifebreak {

/// A header, then a row for each engine. No cell holds text from a user or a driver.
[[nodiscard]] std::vector<std::vector<std::string>> timing_table(const BenchRound& round);

struct BenchFact {
    std::string_view label;
    /// On one line. It may come from a user or a driver.
    std::string value;
};

/// What was run, and on what: the rule, the start, the sizes, the hardware, the driver and the version.
[[nodiscard]] std::vector<BenchFact> bench_facts(const BenchReport& report);

/// As in "B3/S23 (Life)".
[[nodiscard]] std::string rule_with_name(const Rule& rule);

/// As in "a soup of density 0.5, seed 1".
[[nodiscard]] std::string describe_soup(double density, std::uint64_t seed);

} // namespace lifebreak
