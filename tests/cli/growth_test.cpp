#include "program.hpp"

#include <fmt/format.h>

// Runs on the open plane that grow very large, or too large.
namespace lifebreak {
namespace {

using testing::HasSubstr;

Command run_of(std::vector<std::string> arguments, const ScratchFolder& folder) {
    arguments.insert(arguments.begin(), "run");
    return with_environment(without_vulkan(program(arguments)), {data_folder_variable() + "=" + folder / "data"});
}

/// The file that a failed run's message names.
std::string saved_file(const Outcome& outcome) {
    const std::string_view before = "was saved as ";
    const std::size_t start = outcome.errors.find(before) + before.size();
    return outcome.errors.substr(start, outcome.errors.find('\n', start) - start);
}

/// The run must have failed, and have saved the world that it reports.
void expect_kept(const Outcome& outcome, const std::string& engine, const ScratchFolder& folder) {
    ASSERT_EQ(outcome.exit_code, 1) << outcome.errors;
    const auto reached = nlohmann::json::parse(outcome.output);
    const auto saved = json_from(run_of({saved_file(outcome), "--engine", engine}, folder));
    EXPECT_GT(reached["generation"], 0);
    for (const char* field : {"generation", "population", "box", "hash"}) {
        EXPECT_EQ(saved[field], reached[field]) << field;
    }
}

TEST(Growth, APatternThatOutgrowsItsMemoryIsSavedAtTheGenerationReached) {
    const ScratchFolder folder;
    for (const std::string engine : {"cpu", "hashlife"}) {
        for (const std::string& output : {"--output=" + folder / "end.rle", std::string{"--seed=1"}}) {
            const Outcome outcome = run_process(run_of({"builtin:acorn", "--rule", "B2/S", "--engine", engine,
                                                        "--memory", "2", "--generations", "1000000", "--json", output},
                                                       folder));
            EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("stopped at generation"), HasSubstr("MiB")));
            EXPECT_THAT(saved_file(outcome),
                        HasSubstr(output == "--seed=1" ? folder / "data/lifebreak/rescued/" : "end.rle"));
            expect_kept(outcome, engine, folder);
        }
    }
}

TEST(Growth, AGliderStopsAtTheCoordinateLimit) {
    const ScratchFolder folder;
    const Outcome outcome = run_process(run_of({"builtin:glider", "--engine", "hashlife", "--generations",
                                                "18000000000000000000", "--json", "--output", folder / "end.mc"},
                                               folder));
    expect_kept(outcome, "hashlife", folder);
    const auto reached = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(reached["population"], 5);
    EXPECT_EQ(reached["hash"], nullptr);
    EXPECT_GT(reached["box"]["x"], 900'000'000'000'000'000);
}

TEST(Growth, APatternThatOutgrowsItsFormatIsRescued) {
    const ScratchFolder folder;
    const Outcome outcome = run_process(run_of({"builtin:gosper-glider-gun", "--engine", "hashlife", "--generations",
                                                "1000000000000", "--json", "--output", folder / "end.rle"},
                                               folder));
    EXPECT_THAT(outcome.errors, HasSubstr("save as .mc or .world"));
    EXPECT_FALSE(std::filesystem::exists(folder / "end.rle"));
    expect_kept(outcome, "hashlife", folder);
}

TEST(Growth, APopulationPast64BitsIsReportedRoughly) {
    const ScratchFolder folder;
    std::string blocks = "[M2]\n**$**$\n";
    for (int level = 4; level <= 50; ++level) {
        blocks += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
    }
    const auto result = json_from(run_of({folder.write("blocks.mc", blocks), "--engine", "hashlife"}, folder));
    EXPECT_DOUBLE_EQ(result["population"].get<double>(), 0x1p96);
    EXPECT_EQ(result["hash"], nullptr);
}

TEST(Growth, CtrlCStopsALeapAndSavesTheWorld) {
    const ScratchFolder folder;
    Process running{run_of({"--size", "1024", "--edges", "open", "--rule", "B34/S34", "--engine", "hashlife",
                            "--generations", "1099511627776", "--output", folder / "end.world", "--json"},
                           folder)};
    const Outcome outcome = interrupt(running);
    EXPECT_EQ(outcome.exit_code, 130);
    const auto reached = nlohmann::json::parse(outcome.output);
    const auto stepped = json_from(run_of({"--size", "1024", "--edges", "open", "--rule", "B34/S34", "--engine", "cpu",
                                           "--generations", reached["generation"].dump()},
                                          folder));
    EXPECT_EQ(reached["hash"], stepped["hash"]);
    EXPECT_EQ(json_from(run_of({folder / "end.world"}, folder))["hash"], stepped["hash"]);
}

} // namespace
} // namespace lifebreak
