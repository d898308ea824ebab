#include "cpu/reference_engine.hpp"
#include "engines/benchmark.hpp"
#include "engines/lineup.hpp"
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
    return run_benchmark(job, engines, [](const EngineInfo& /*engine*/, double /*done*/) {});
}

TEST(Benchmark, ReportsTheMedianOfRunsOfTheLengthAskedFor) {
    const BenchmarkResult result = race(21, {make_reference_engine, engine_factory({EngineKind::gpu})});
    EXPECT_FALSE(result.disagreement);
    EXPECT_EQ(result.common_generation, 21);
    ASSERT_EQ(result.timings.size(), 2);
    for (EngineTiming timing : result.timings) {
        EXPECT_EQ(timing.generations, 21);
        std::ranges::sort(timing.runs);
        EXPECT_EQ(timing.seconds, timing.runs.at(2));
        EXPECT_DOUBLE_EQ(timing.cell_updates_per_second * timing.seconds, 64 * 48 * 21);
        EXPECT_EQ(timing.ceiling.has_value(), timing.engine.name != "reference");
    }
}

TEST(Benchmark, FindsAGenerationInCommonBetweenEnginesOfDifferentSpeeds) {
    const BenchmarkResult result = race(std::nullopt, {engine_factory({EngineKind::cpu}), make_reference_engine});
    EXPECT_FALSE(result.disagreement);
    EXPECT_LE(result.common_generation, result.timings[1].generations);
    EXPECT_GT(result.common_generation, 1);
}

TEST(Benchmark, CatchesAWrongEngine) {
    const auto wrong = [](Size size, const Rule& /*rule*/) {
        return make_reference_engine(size, parse_rule("B36/S23"));
    };
    EXPECT_EQ(race(std::nullopt, {make_reference_engine, wrong}).disagreement, 1);
}

TEST(Benchmark, IsCancelledThroughItsProgressReport) {
    const auto cancel = [](const EngineInfo& engine, double /*done*/) { throw InputError(engine.name); };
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
