#pragma once

#include "bench/report.hpp"

// The sentences that say whether the engines' hashes agree, and how deep they were compared. Each round must have been
// measured.
namespace lifebreak {

/// A sentence for each comparison: the GPU with the CPU, then any other engines, then the balls.
[[nodiscard]] std::vector<std::string> verdict(const BenchRound& round);

/// As in "Hashes agree at generation 4,096 (reference: 2)", to stand beside the bars.
[[nodiscard]] std::string short_verdict(const BenchRound& round);

} // namespace lifebreak
