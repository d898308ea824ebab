#include "engines/ball_benchmark.hpp"

#include "engines/machinery.hpp"
#include "game/swarm_match.hpp"
#include "support/stopwatch.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace lifebreak {
namespace {

/// Enough to have used every kernel once.
constexpr int warm_up_ticks = 4;
constexpr double ball_run_seconds = 1;

} // namespace

BallBenchmarkResult run_ball_benchmark(const BallBenchmarkJob& job, const std::vector<EngineFactory>& engines,
                                       const BenchmarkProgress& progress) {
    const MatchSettings settings{.game = Game::swarm,
                                 .seed = job.seed,
                                 .tick_limit = std::numeric_limits<std::uint64_t>::max(),
                                 .rule = job.rule,
                                 .density = job.density,
                                 .size = job.size,
                                 .balls = job.balls};
    BallBenchmarkResult result;
    std::map<std::uint64_t, std::uint64_t> hash_at_tick;
    for (const EngineFactory& make_engine : engines) {
        SwarmMatch match{settings, machinery_for(make_engine)};
        const auto compare_hash = [&] {
            const std::uint64_t hash = match.hash();
            result.agree = hash_at_tick.try_emplace(match.ticks(), hash).first->second == hash && result.agree;
        };
        match.world().engine()->prepare(1);
        for (int tick = 0; tick < warm_up_ticks; ++tick) {
            match.tick({});
        }
        compare_hash();

        BallTiming timing{.engine = match.world().engine()->info()};
        for (double done = 0; done < 1 && !match.ending();) {
            progress(timing.engine,
                     (static_cast<double>(result.timings.size()) + done) / static_cast<double>(engines.size()));
            const Stopwatch stopwatch;
            match.tick({});
            timing.seconds += stopwatch.seconds();
            const auto ticks = static_cast<double>(++timing.ticks);
            timing.ball_steps_per_second = ticks * job.balls / timing.seconds;
            done = timing.seconds / ball_run_seconds;
        }
        compare_hash();
        result.timings.push_back(timing);
    }
    return result;
}

} // namespace lifebreak
