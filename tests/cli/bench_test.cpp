#include "program.hpp"

namespace lifebreak {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Bench, ASweepThatFailsKeepsTheSizesThatItFinished) {
    const ScratchFolder folder;
    const Outcome outcome = run_process(program({"bench", "--engines", "cpu", "--generations", "4", "--sizes",
                                                 "64,1000000000", "--json", "--output", folder / "report.md"}));
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(nlohmann::json::parse(outcome.output)["sweep"].size(), 1);
    EXPECT_THAT(contents_of(folder / "report.md"), HasSubstr("### 64x64"));
}

TEST(Bench, RacesAllEnginesAndLabelsASoftwareDevice) {
    const auto report = json_from(program({"bench", "--size", "96x64", "--generations", "16"}));
    EXPECT_EQ(report["rule"], "B3/S23");
    EXPECT_EQ(report["width"], 96);
    EXPECT_EQ(report["height"], 64);
    EXPECT_EQ(report["agree"], true);
    EXPECT_EQ(report["common_generation"], 16);
    EXPECT_EQ(report["gpu_cpu_generation"], 16);
    const auto rate = [&](int index) { return report["results"][index]["cell_updates_per_second"].get<double>(); };
    EXPECT_DOUBLE_EQ(report["gpu_cpu_ratio"], rate(0) / rate(1));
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

TEST(Bench, RecordsTheVersionTheProcessorAndTheDriver) {
    const auto report =
        json_from(program({"bench", "--size", "32", "--generations", "2", "--engines", "cpu,gpu", "--device", "0"}));
    EXPECT_EQ("lifebreak " + report["version"].get<std::string>() + "\n", run_process(program({"--version"})).output);
    EXPECT_NE(report["processor"].get<std::string>(), "");
    EXPECT_EQ(report["driver"], json_from(program({"devices"}))["devices"][0]["driver"]);

    const auto alone = json_from(program({"bench", "--size", "32", "--generations", "2", "--engines", "cpu"}));
    for (const std::string field : {"driver", "gpu_cpu_generation", "gpu_cpu_ratio"}) {
        EXPECT_TRUE(alone.at(field).is_null()) << field;
    }
}

TEST(Bench, LeadsWithGpuAgainstCpuAndSavesTheSameWords) {
    const ScratchFolder folder;
    const std::string pattern = folder.write("_blinker_.rle", "x = 3, y = 1\n3o!");
    const Outcome outcome = run_process(
        program({"bench", pattern, "--size", "64", "--generations", "40", "--output", folder / "report.md"}));
    ASSERT_EQ(outcome.exit_code, 0) << outcome.errors;
    const std::string headline = outcome.output.substr(0, outcome.output.find('\n'));
    EXPECT_THAT(headline, testing::MatchesRegex(".* as fast as .* at 64x64\\."));
    EXPECT_THAT(headline, Not(HasSubstr("reference")));
    EXPECT_THAT(outcome.output, HasSubstr("CPU hashes agree at generation 40, which covers both timed runs."));
    const std::string markdown = contents_of(folder / "report.md");
    EXPECT_THAT(markdown, HasSubstr("**" + headline + "**"));
    EXPECT_THAT(markdown, HasSubstr("- Start: `_blinker_.rle`\n"));
}

TEST(Bench, SavesAChartWithoutADisplayOrADriver) {
    const ScratchFolder folder;
    json_from(without_vulkan(program(
        {"bench", "--size", "32", "--generations", "2", "--engines", "cpu", "--output", folder / "chart.PNG"})));
    EXPECT_THAT(contents_of(folder / "chart.PNG"), StartsWith("\x89PNG"));
}

TEST(Bench, SavesAndPrintsEachDespiteTheOthersFailure) {
    const ScratchFolder folder;
    Command bench = program(
        {"bench", "--size", "32", "--generations", "2", "--engines", "cpu", "--json", "--output", folder / "full.md"});
    std::filesystem::create_symlink("/dev/full", folder / "full.md");
    const Outcome outcome = run_process(bench);
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(nlohmann::json::parse(outcome.output)["width"], 32);

    bench.arguments.back() = folder / "report.md";
    bench.arguments.insert(bench.arguments.begin(), {"sh", "-c", "exec \"$@\" >/dev/full", "sh"});
    expect_refusal(bench, 1, "standard output");
    EXPECT_THAT(contents_of(folder / "report.md"), HasSubstr("### 32x32"));
}

TEST(Bench, RefusesABadOutputBeforeItRuns) {
    const auto endless = [](const std::string& output) {
        return program({"bench", "--generations", "1000000000000", "--output", output});
    };
    expect_refusal(endless("report.txt"), 2, "should end in .md or .png");
    expect_refusal(endless("-"), 2, "should end in .md or .png");
    expect_refusal(endless("no-such-folder/report.md"), 2, "cannot write no-such-folder/report.md");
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
        program({"bench", "--rule", "Bosco's Rule", "--sizes", "32,64x40", "--generations", "2", "--engines", "cpu"});
    EXPECT_EQ(json_from(sweep)["sweep"].at(1)["height"], 40);
    sweep.arguments.emplace_back("--csv");
    const std::string csv = run_process(sweep).output;
    EXPECT_THAT(csv, StartsWith("rule,width,height,engine,generations,seconds,cell_updates_per_second,ceiling_share,"
                                "ball_steps_per_second,agree,software,device,"));
    EXPECT_THAT(csv, HasSubstr("\n\"R5,C0,M1,S34..58,B34..45,NM\",64,40,cpu,2,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 3);
}

TEST(Bench, WithoutADriverLeavesTheGpuOutUnlessItWasNamed) {
    const Outcome outcome = run_process(without_vulkan(program({"bench", "--size", "32", "--generations", "2"})));
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("the gpu engine is left out: no Vulkan driver"));
    EXPECT_THAT(outcome.output, StartsWith("No GPU was measured: the CPU does "));
    EXPECT_THAT(outcome.output, HasSubstr("The hashes agree at generation 2."));
    expect_refusal(without_vulkan(program({"bench", "--engines", "reference,gpu"})), 1, "no Vulkan driver");
    expect_refusal(program({"bench", "--generations", "0"}), 2, "from 1");
}

} // namespace
} // namespace lifebreak
