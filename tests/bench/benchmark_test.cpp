#include "bench/ball_benchmark.hpp"
#include "bench/lineup.hpp"
#include "cpu/reference_engine.hpp"
#include "paced_engine.hpp"
#include "rules/notation.hpp"
#include "testing/errors.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

BenchmarkResult race(std::optional<std::uint64_t> generations, const std::vector<EngineFactory>& engines) {
    BenchmarkJob job = soup_job({}, {64, 48}, {0.5, 1});
    job.generations = generations;
    job.seconds_per_run = 0.005;
    job.seconds_to_follow = 0.02;
    return run_benchmark(job, engines, [](const EngineInfo& /*engine*/, double /*done*/) {});
}

/// Engines whose speeds are given, on a clock that only they move. Their timed runs are 0.3 s or a little less.
BenchmarkResult paced_race(const std::vector<Pace>& paces, std::optional<std::uint64_t> generations = std::nullopt) {
    double now = 0;
    BenchmarkJob job = soup_job({}, {32, 24}, {0.5, 1});
    job.generations = generations;
    job.seconds_to_follow = 2;
    job.clock = [&] { return now; };
    std::vector<EngineFactory> engines(paces.size());
    std::ranges::transform(paces, engines.begin(), [&](const Pace& pace) { return paced_engines(pace, now); });
    double shown = 0;
    return run_benchmark(job, engines, [&](const EngineInfo& /*engine*/, double done) {
        EXPECT_THAT(done, testing::AllOf(testing::Ge(shown - 1e-9), testing::Le(1)));
        shown = done;
    });
}

/// 0 if the hashes agree.
std::uint64_t first_difference(const BenchmarkResult& result) {
    return result.hashes.disagreement.value_or(Disagreement{}).generation;
}

TEST(Benchmark, ReportsTheMedianOfRunsOfTheLengthAskedFor) {
    const BenchmarkResult result = race(21, {make_reference_engine, engine_factory({EngineKind::gpu})});
    EXPECT_FALSE(result.hashes.disagreement);
    EXPECT_EQ(result.hashes.common_generation, 21);
    ASSERT_EQ(result.timings.size(), 2);
    for (EngineTiming timing : result.timings) {
        EXPECT_EQ(timing.generations, 21);
        std::ranges::sort(timing.runs);
        EXPECT_EQ(timing.seconds, timing.runs.at(2));
        EXPECT_DOUBLE_EQ(timing.cell_updates_per_second * timing.seconds, 64 * 48 * 21);
        EXPECT_EQ(timing.ceiling.has_value(), timing.engine.kind != EngineKind::reference);
    }
}

TEST(Benchmark, FindsAGenerationInCommonBetweenEnginesOfDifferentSpeeds) {
    const BenchmarkResult result = race(std::nullopt, {engine_factory({EngineKind::cpu}), make_reference_engine});
    EXPECT_FALSE(result.hashes.disagreement);
    EXPECT_LE(result.hashes.common_generation, result.timings[1].generations);
    EXPECT_GT(result.hashes.common_generation, 1);
}

TEST(Benchmark, CatchesAWrongEngine) {
    const auto wrong = [](Space space, const Rule& /*rule*/) {
        return make_reference_engine(space, parse_rule("B36/S23"));
    };
    EXPECT_EQ(first_difference(race(std::nullopt, {make_reference_engine, wrong})), 1);
}

TEST(Benchmark, ComparesGpuAndCpuAtTheEndOfTheLongerRunWhereThatIsCheap) {
    for (const bool gpu_wins : {true, false}) {
        const BenchmarkResult result =
            paced_race({{gpu_wins ? "gpu" : "cpu", 4096}, {gpu_wins ? "cpu" : "gpu", 1024}, {"reference", 8}});
        EXPECT_EQ(result.timings[0].generations, 1024);
        EXPECT_EQ(result.timings[1].generations, 256);
        EXPECT_EQ(result.hashes.gpu_cpu_generation, 1024);
        EXPECT_EQ(result.hashes.common_generation, 2);
        EXPECT_EQ(first_difference(result), 0);
    }
}

TEST(Benchmark, LetsAFarSlowerEngineFollowOnlyForAWhile) {
    const BenchmarkResult result = paced_race({{"gpu", 8192}, {"cpu", 100}});
    EXPECT_EQ(result.timings[0].generations, 2048);
    EXPECT_EQ(result.timings[1].generations, 32);
    EXPECT_EQ(result.hashes.gpu_cpu_generation, 128) << "256 would take the cpu over two seconds";
}

TEST(Benchmark, ComparesAtTheEndOfARunThatIsShorterThanTheOtherEnginesPass) {
    const BenchmarkResult result = paced_race({{.name = "gpu", .rate = 4096, .pass = 64}, {"cpu", 16}});
    EXPECT_EQ(result.timings[1].generations, 4);
    EXPECT_EQ(result.hashes.gpu_cpu_generation, 4);
}

TEST(Benchmark, ComparesAtTheLengthAskedFor) {
    EXPECT_EQ(paced_race({{"gpu", 4096}, {"cpu", 16}}, 77).hashes.gpu_cpu_generation, 77);
    EXPECT_FALSE(paced_race({{"gpu", 4096}, {"reference", 16}}, 77).hashes.gpu_cpu_generation);
}

TEST(Benchmark, CatchesAnEngineThatGoesWrongOnlyPastTheOthersTimedRun) {
    for (const bool gpu_wins : {true, false}) {
        const BenchmarkResult result = paced_race({{.name = gpu_wins ? "gpu" : "cpu", .rate = 4096, .wrong_from = 1000},
                                                   {gpu_wins ? "cpu" : "gpu", 1024},
                                                   {"reference", 8}});
        EXPECT_EQ(result.timings[1].generations, 256);
        EXPECT_EQ(first_difference(result), 1024);
    }
}

TEST(Benchmark, CatchesTheSlowerEngineGoingWrongAtTheEndOfItsRun) {
    const BenchmarkResult result = paced_race({{"gpu", 8192}, {.name = "cpu", .rate = 100, .wrong_from = 32}});
    EXPECT_EQ(first_difference(result), 32);
}

TEST(HashLedger, KeepsTheEarliestDisagreementAndWhoHadIt) {
    HashLedger ledger{2};
    ledger.record(0, 8, 0xa);
    ledger.record(0, 4, 0xb);
    ledger.record(1, 8, 0xc);
    EXPECT_THAT(ledger.check({}).disagreement, testing::Optional(testing::FieldsAre(8, 0, 1)));
    ledger.record(0, 4, 0xd);
    EXPECT_THAT(ledger.check({}).disagreement, testing::Optional(testing::FieldsAre(4, 0, 0)));
}

TEST(BallBenchmark, ComparesGpuAndCpuAtLeastAsDeepAsTheShorterRun) {
    const BallBenchmarkResult result = run_ball_benchmark(
        {.size = {256, 256}, .balls = 20}, {engine_factory({EngineKind::cpu}), engine_factory({EngineKind::gpu})},
        [](const EngineInfo& /*engine*/, double /*done*/) {});
    EXPECT_FALSE(result.hashes.disagreement);
    EXPECT_GT(result.hashes.gpu_cpu_generation, std::min(result.timings.at(0).ticks, result.timings.at(1).ticks));
}

TEST(Benchmark, IsCancelledThroughItsProgressReport) {
    const auto cancel = [](const EngineInfo& engine, double /*done*/) {
        throw InputError(std::string{to_string(engine.kind)});
    };
    EXPECT_EQ(error_of([&] {
                  return run_benchmark(soup_job({}, {8, 8}, {0.5, 1}), {make_reference_engine}, cancel);
              }),
              "reference");
}

TEST(Lineup, LeavesOutTheReferenceWhereItWouldTakeMinutes) {
    EXPECT_EQ(lineup_for({}, {256, 256}, {}).engines.size(), 3);
    const Lineup wide = lineup_for(parse_rule("R100,C0,M0,S1..2,B1..2,NM"), {256, 256}, {});
    EXPECT_EQ(wide.engines.size(), 2);
    EXPECT_THAT(wide.absences, testing::ElementsAre(HasSubstr("reference engine is left out")));
}

} // namespace
} // namespace lifebreak
