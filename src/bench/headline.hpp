#pragma once

#include "bench/report.hpp"

#include <span>

// The sentences that say how fast the GPU is against the CPU. None of them gives a ratio against the reference, which
// is slow on purpose.
namespace lifebreak {

/// One sentence about the largest size that both ran. It says so if either was not measured, or if hashes differ.
/// Empty until a round has been measured.
[[nodiscard]] std::string headline(std::span<const BenchRound> rounds);
[[nodiscard]] inline std::string headline(const BenchRound& round) {
    return headline({&round, 1});
}

/// As in "The GPU is 42 times as fast", to stand beside the two bars. Empty unless both ran and the hashes agree.
[[nodiscard]] std::string short_headline(const BenchRound& round);

/// As in "With 1,000 balls, the GPU is 42 times as fast as the CPU." Empty unless both ran with balls.
[[nodiscard]] std::string ball_headline(const BenchRound& round);

/// The gpu engine's rate over the cpu engine's, if both ran.
[[nodiscard]] std::optional<double> gpu_cpu_ratio(const BenchRound& round);

} // namespace lifebreak
