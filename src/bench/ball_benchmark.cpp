#include "bench/ball_benchmark.hpp"

#include "engines/engine_choice.hpp"
#include "game/swarm_match.hpp"
#include "support/stopwatch.hpp"

#include <bit>
#include <limits>

namespace lifebreak {
namespace {

/// Enough to have used every kernel once.
constexpr int warm_up_ticks = 4;
constexpr double ball_run_seconds = 1;

} // namespace

BallBenchmarkResult run_ball_benchmark(const BallBenchmarkJob& job, const std::vector<EngineFactory>& engines,
                                       const BenchmarkProgress& progress) {
    MatchSettings settings = default_settings(Game::swarm);
    settings.seed = job.seed;
    settings.tick_limit = std::numeric_limits<std::uint64_t>::max();
    settings.rule = job.rule;
    settings.density = job.density;
    settings.size = job.size;
    settings.balls = job.balls;
    BallBenchmarkResult result{.balls = job.balls};
    HashLedger ledger{engines.size()};
    for (std::size_t index = 0; index < engines.size(); ++index) {
        SwarmMatch match{settings, MatchBackend{engines[index]}};
        BallTiming timing{.engine = match.world().engine()->info()};
        const auto record_hash = [&] { ledger.record(index, match.ticks(), match.hash()); };
        const auto report = [&](double done) {
            progress(timing.engine, (static_cast<double>(index) + done) / static_cast<double>(engines.size()));
        };
        match.world().engine()->prepare(1);
        for (int tick = 0; tick < warm_up_ticks; ++tick) {
            match.tick({});
        }
        record_hash();

        for (double done = 0; done < 1 && !match.ending();) {
            report(done);
            const Stopwatch stopwatch;
            match.tick({});
            timing.seconds += stopwatch.seconds();
            const auto ticks = static_cast<double>(++timing.ticks);
            timing.ball_steps_per_second = ticks * job.balls / timing.seconds;
            done = timing.seconds / ball_run_seconds;
            // The powers of two leave hashes for the engines that run later, however far those get.
            if (std::has_single_bit(match.ticks()) || ledger.next_generation(match.ticks()) == match.ticks()) {
                record_hash();
            }
        }
        // Going on to an earlier engine's next hash at most doubles the run, and the reference is spared even that.
        const std::uint64_t last =
            timing.engine.kind == EngineKind::reference ? 0 : ledger.next_generation(match.ticks()).value_or(0);
        while (match.ticks() < last && !match.ending()) {
            report(1);
            match.tick({});
        }
        record_hash();
        result.timings.push_back(timing);
    }
    result.hashes = ledger.check(find_gpu_and_cpu(result.timings));
    return result;
}

} // namespace lifebreak
