#pragma once

#include "engines/benchmark.hpp"

namespace lifebreak {

struct BallBenchmarkJob {
    Rule rule;
    Size size;
    double density = 0.5;
    std::uint64_t seed = 1;
    int balls = 1;
};

struct BallTiming {
    EngineInfo engine;
    std::uint64_t ticks = 0;
    /// For those ticks, the world's own generations included.
    double seconds = 0;
    double ball_steps_per_second = 0;
};

struct BallBenchmarkResult {
    std::vector<BallTiming> timings;
    /// Whether all engines had the same hash after the untimed ticks at the start, and after any run of equal length.
    bool agree = true;
};

/// Times a swarm match on each engine in turn.
[[nodiscard]] BallBenchmarkResult run_ball_benchmark(const BallBenchmarkJob& job,
                                                     const std::vector<EngineFactory>& engines,
                                                     const BenchmarkProgress& progress);

} // namespace lifebreak
