#include "program.hpp"

namespace lifebreak {
namespace {

using testing::HasSubstr;

TEST(Bench, ASweepThatFailsKeepsTheSizesThatItFinished) {
    const Outcome outcome =
        run_process(program({"bench", "--engines", "cpu", "--generations", "4", "--sizes", "64,1000000000", "--json"}));
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(nlohmann::json::parse(outcome.output)["sweep"].size(), 1);
}

TEST(Bench, RacesAllEnginesAndLabelsASoftwareDevice) {
    const auto report = json_from(program({"bench", "--size", "96x64", "--generations", "16"}));
    EXPECT_EQ(report["rule"], "B3/S23");
    EXPECT_EQ(report["width"], 96);
    EXPECT_EQ(report["height"], 64);
    EXPECT_EQ(report["agree"], true);
    std::vector<std::string> engines;
    for (const auto& result : report["results"]) {
        engines.push_back(result["engine"]);
        EXPECT_EQ(result["generations"], 16);
        EXPECT_NEAR(result["cell_updates_per_second"].get<double>() * result["seconds"].get<double>(), 96 * 64 * 16,
                    0.1);
        const std::string device = result["device"];
        EXPECT_EQ(device.starts_with("llvmpipe"), device.ends_with("(software)"));
    }
    EXPECT_THAT(engines, testing::ElementsAre("gpu", "cpu", "reference"));
}

TEST(Bench, TimesBallsAndAFileWhenAsked) {
    const Outcome outcome = run_process(program({"bench", "builtin:acorn", "--size", "128", "--generations", "4",
                                                 "--engines", "gpu,reference", "--balls", "50", "--json"}));
    EXPECT_EQ(outcome.errors, "lifebreak: warning: the balls are timed on a soup, not on the file's cells\n");
    const auto report = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(report["agree"], true);
    EXPECT_GT(report["results"].at(1)["ball_steps_per_second"], 0);
}

TEST(Bench, SweepsSizesIntoCsvAndJson) {
    Command sweep =
        program({"bench", "--rule", "Bugs", "--sizes", "32,64x40", "--generations", "2", "--engines", "cpu"});
    EXPECT_EQ(json_from(sweep)["sweep"].at(1)["height"], 40);
    sweep.arguments.emplace_back("--csv");
    const std::string csv = run_process(sweep).output;
    EXPECT_THAT(csv, testing::StartsWith("rule,width,height,engine,generations,"));
    EXPECT_THAT(csv, HasSubstr("\n\"R5,C0,M1,S34..58,B34..45,NM\",64,40,cpu,2,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 3);
}

TEST(Bench, WithoutADriverLeavesTheGpuOutUnlessItWasNamed) {
    const Outcome outcome = run_process(without_vulkan(program({"bench", "--size", "32", "--generations", "2"})));
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("the gpu engine is left out: no Vulkan driver"));
    EXPECT_THAT(outcome.output, HasSubstr("The hashes agree at generation 2."));
    expect_refusal(without_vulkan(program({"bench", "--engines", "reference,gpu"})), 1, "no Vulkan driver");
    expect_refusal(program({"bench", "--generations", "0"}), 2, "from 1");
}

} // namespace
} // namespace lifebreak
