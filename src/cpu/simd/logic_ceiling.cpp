#include "cpu/simd/logic_ceiling.hpp"

#include "support/stopwatch.hpp"

#include <algorithm>
#include <atomic>

namespace lifebreak {

double measure_logic_ceiling(Processor& processor) {
    constexpr int trials = 8;
    constexpr int tasks_per_thread = 16;
    constexpr int rounds_per_task = 200'000;
    const int threads = processor.workers.size();
    double best = 0;
    for (int trial = 0; trial < trials; ++trial) {
        std::atomic<std::uint64_t> operations = 0;
        const Stopwatch stopwatch;
        processor.workers.run(tasks_per_thread * threads, threads,
                              [&](std::int64_t, int) { operations += processor.rows.churn_gates(rounds_per_task); });
        best = std::max(best, static_cast<double>(operations) / stopwatch.seconds());
    }
    return best;
}

} // namespace lifebreak
