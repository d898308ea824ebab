#pragma once

#include "cli/output.hpp"
#include "engines/ball_benchmark.hpp"

#include <span>

namespace lifebreak {

/// The benchmark at one size. The balls' timings are of the same engines, in the same order.
struct BenchRound {
    BenchmarkResult cells;
    std::optional<BallBenchmarkResult> balls;

    [[nodiscard]] bool agree() const { return !cells.disagreement && (!balls || balls->agree); }
};

[[nodiscard]] std::string bench_text(const BenchRound& round);
[[nodiscard]] Json bench_json(const BenchRound& round);
/// A header, then a row for each size and engine.
[[nodiscard]] Table bench_rows(std::span<const BenchRound> rounds);

} // namespace lifebreak
