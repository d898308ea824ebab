#include "bench/headline.hpp"
#include "bench/verdict.hpp"
#include "sample_reports.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::ElementsAre;

TEST(Headline, SaysWhichOfGpuAndCpuIsFaster) {
    EXPECT_EQ(headline(sample_round(4096, 4.2e12, 1e11)), "The GPU is 42 times as fast as the CPU at 4096x4096.");
    EXPECT_EQ(headline(sample_round(64, 1e9, 3.14e9)), "The CPU is 3.1 times as fast as the GPU at 64x64.");
    EXPECT_EQ(headline(sample_round(64, 1.02e9, 1e9)), "The GPU is about as fast as the CPU at 64x64.");
    EXPECT_EQ(short_headline(sample_round(64, 1.234e12, 1e9)), "The GPU is 1,234 times as fast");
    EXPECT_EQ(gpu_cpu_ratio(sample_round(64, 1e9, 4e9)), 0.25);
}

TEST(Headline, FindsTheEnginesInAnyOrder) {
    BenchRound round = sample_round(64, 2e9, 1e9);
    std::ranges::reverse(round.cells.timings);
    EXPECT_EQ(headline(round), "The GPU is 2.0 times as fast as the CPU at 64x64.");
}

TEST(Headline, NeverCallsASoftwareDeviceAGpu) {
    EXPECT_EQ(headline(on_software(sample_round(64, 1e9, 3e9))),
              "No GPU was measured: the CPU engine is 3.0 times as fast as software Vulkan at 64x64.");
    EXPECT_EQ(short_headline(on_software(sample_round(64, 3e9, 1e9))), "Software Vulkan is 3.0 times as fast");
    EXPECT_EQ(headline(without_engine(on_software(sample_round(64, 1e9, 3e9)), "cpu")),
              "No GPU was measured: software Vulkan does 1 G cell updates a second at 64x64.");
    EXPECT_THAT(verdict(on_software(sample_round(64, 1e9, 3e9))),
                testing::Each(testing::Not(testing::HasSubstr("GPU"))));
}

TEST(Headline, GivesARateAndNoRatioWhenOnlyTheReferenceIsLeftToBeat) {
    EXPECT_EQ(headline(without_engine(sample_round(64, 1e7, 3e9), "cpu")),
              "The CPU was not measured: the GPU does 10 M cell updates a second at 64x64.");
    const BenchRound no_gpu = without_engine(sample_round(64, 1e9, 3e9), "gpu");
    EXPECT_EQ(headline(no_gpu), "No GPU was measured: the CPU does 3 G cell updates a second at 64x64.");
    EXPECT_EQ(short_headline(no_gpu), "");
}

TEST(Headline, OfASweepTakesTheLargestSizeThatBothRanAndAdmitsTheLosses) {
    std::vector rounds{sample_round(4096, 5e12, 1e11), sample_round(64, 1e9, 2e10),
                       without_engine(sample_round(8192, 0, 1e11), "gpu"), BenchRound{.cells = {.size = {9999, 9999}}}};
    EXPECT_EQ(headline(rounds), "The GPU is 50 times as fast as the CPU at 4096x4096, but slower at 64x64.");
    rounds.push_back(sample_round(256, 1e10, 2e10));
    EXPECT_EQ(headline(rounds), "The GPU is 50 times as fast as the CPU at 4096x4096, but slower at 2 of the 3 sizes.");
    EXPECT_EQ(headline(BenchRound{}), "");
}

TEST(Headline, MakesNoClaimForEnginesThatDisagree) {
    std::vector rounds{sample_round(64, 5e12, 1e11), sample_round(4096, 5e12, 1e11)};
    rounds[0].cells.hashes.disagreement = {1024, 0, 1};
    EXPECT_EQ(headline(rounds), "The hashes differ at 64x64, so these speeds cannot be trusted.");
    EXPECT_EQ(short_headline(rounds[0]), "");
}

TEST(Verdict, GivesTheReferencesDepthApart) {
    BenchRound round = sample_round(64, 8e9, 1e9);
    EXPECT_THAT(verdict(round),
                ElementsAre("The GPU and CPU hashes agree at generation 8,192, which covers both timed runs.",
                            "The reference agrees with them at generation 2, as deep as it was compared."));
    EXPECT_EQ(short_verdict(round), "Hashes agree at generation 8,192 (reference: 2)");
    round.cells.hashes.common_generation = 8192;
    EXPECT_EQ(verdict(round).back(), "The reference agrees with them at generation 8,192.");
    EXPECT_EQ(short_verdict(round), "Hashes agree at generation 8,192");
}

TEST(Verdict, AdmitsWhatWasNotCompared) {
    BenchRound round = sample_round(64, 8e9, 1e9);
    round.cells.hashes.gpu_cpu_generation = 2048;
    EXPECT_EQ(verdict(round).front(), "The GPU and CPU hashes agree at generation 2,048, which covers the shorter "
                                      "timed run; the GPU went on to 8,192.");
    round = without_engine(round, "gpu");
    EXPECT_THAT(verdict(round), ElementsAre("The hashes agree at generation 2; the timed runs went on to 1,024."));
    EXPECT_THAT(verdict(without_engine(round, "reference")), ElementsAre(testing::HasSubstr("no second engine")));
}

TEST(Verdict, NamesWhoDisagreed) {
    BenchRound round = sample_round(64, 8e9, 1e9);
    round.cells.hashes.disagreement = {1024, 0, 1};
    EXPECT_THAT(verdict(round), ElementsAre("THE HASHES DIFFER at generation 1,024, between the GPU and the CPU."));
    round.cells.hashes.disagreement = {4, 0, 0};
    EXPECT_THAT(verdict(round), ElementsAre("THE HASHES DIFFER at generation 4, between two runs of the GPU."));
    EXPECT_EQ(short_verdict(round), "Hashes differ at generation 4");
}

TEST(Verdict, CoversTheBalls) {
    BenchRound round = sample_round(64, 8e9, 1e9);
    BallBenchmarkResult balls{.balls = 1000, .hashes = {.common_generation = 4, .gpu_cpu_generation = 512}};
    for (const EngineTiming& timing : round.cells.timings) {
        balls.timings.push_back(
            {.engine = timing.engine, .ball_steps_per_second = timing.engine.kind == EngineKind::cpu ? 5e6 : 1e6});
    }
    round.balls = balls;
    EXPECT_EQ(ball_headline(round), "With 1,000 balls, the CPU is 5.0 times as fast as the GPU.");
    EXPECT_EQ(verdict(round).back(), "With the balls, the hashes agree at tick 512 (the reference's at tick 4).");
    balls.hashes.disagreement = {64, 0, 1};
    round.balls = balls;
    EXPECT_FALSE(round.agree());
    EXPECT_EQ(verdict(round).back(), "With the balls, THE HASHES DIFFER at tick 64, between the GPU and the CPU.");
}

} // namespace
} // namespace lifebreak
