#include "program.hpp"

namespace lifebreak {
namespace {

using testing::HasSubstr;

TEST(Run, ReportsTheSameWorldOnEveryEngine) {
    const auto run_on = [](const std::string& engine) {
        return json_from(program({"run", "--rule", "highlife", "--size", "100x70", "--soup", "0.3", "--seed", "5",
                                  "--generations", "37", "--engine", engine}));
    };
    const auto reference = run_on("reference");
    EXPECT_EQ(reference["rule"], "B36/S23");
    EXPECT_EQ(reference["width"], 100);
    EXPECT_EQ(reference["height"], 70);
    EXPECT_EQ(reference["generation"], 37);
    EXPECT_GT(reference["population"], 0);
    for (const std::string engine : {"gpu", "cpu"}) {
        const auto result = run_on(engine);
        EXPECT_EQ(result["engine"], engine);
        EXPECT_EQ(result["hash"], reference["hash"]);
        EXPECT_EQ(result["population"], reference["population"]);
        EXPECT_TRUE(result["device"].is_string() && result["seconds"].is_number());
    }
}

TEST(Run, DefaultsToAHalfFullSoupOfTheDefaultSize) {
    const auto result = json_from(program({"run"}));
    EXPECT_EQ(result["width"], 4096);
    EXPECT_EQ(result["generation"], 0);
    EXPECT_NEAR(result["population"].get<double>() / (4096 * 4096), 0.5, 0.001);
}

TEST(Run, PipesRleFromOneRunIntoTheNext) {
    Command first = program({"run", "-", "--size", "40x30", "--generations", "3", "--output", "-"});
    first.input = "b2o$2o$bo!";
    Command second = program({"run", "-", "--generations", "17"});
    second.input = run_process(first).output;
    Command whole = program({"run", "-", "--size", "40x30", "--generations", "20"});
    whole.input = first.input;
    const auto continued = json_from(second);
    EXPECT_EQ(continued["generation"], 20);
    EXPECT_EQ(continued["hash"], json_from(whole)["hash"]);
}

TEST(Run, RefusesBadInputWithExitCodeTwo) {
    const ScratchFolder folder;
    expect_refusal(program({"run", "--rule", "B9/S"}), 2, "bad rule \"B9/S\"");
    expect_refusal(program({"run", "--rule", "{}%s\x1b[2J"}), 2, R"("{}%s\x1b[2J")");
    expect_refusal(program({"run", "--size", "0x4"}), 2, "bad size");
    expect_refusal(program({"run", "--soup", "half"}), 2, "from 0 to 1");
    expect_refusal(program({"run", "--soup", "nan"}), 2, "from 0 to 1");
    expect_refusal(program({"run", "--generations", "-1"}), 2, "--generations");
    expect_refusal(program({"run", "--engine", "warp"}), 2, "no engine \"warp\"");
    expect_refusal(program({"run", "--frobnicate"}), 2, "lifebreak run --help");
    expect_refusal(program({"run", folder / "missing.rle"}), 2, "missing.rle");
    expect_refusal(program({"run", folder.write("bad.rle", "x = 3, y = 3\nbo$\n3?!\n")}), 2, "bad.rle, line 3");
    expect_refusal(program({"run", "acorn"}), 2, "builtin:acorn");
    expect_refusal(program({"run", "builtin:glider", "--size", "2x2"}), 2, "3x3");
    expect_refusal(program({"run", "--output", folder / "a.bmp"}), 2, "a.bmp");
    expect_refusal(program({"run", "--output", "-", "--json"}), 2, "standard output");
}

TEST(Run, RefusesAWorldTooLargeWithTheBytesNeeded) {
    for (const char* engine : {"auto", "gpu", "cpu", "reference"}) {
        expect_refusal(program({"run", "--size", "1000000000x1000000000", "--engine", engine}), 1, "000,000 bytes");
    }
}

TEST(Run, WithoutADriverReplacesOnlyAnEngineThatWasNotNamed) {
    expect_refusal(without_vulkan(program({"run", "--engine", "gpu"})), 1, "no Vulkan driver");
    expect_refusal(without_vulkan(program({"devices"})), 1, "no Vulkan driver");
    expect_refusal(program({"run", "--device", "no such card"}), 1, "no Vulkan device \"no such card\"");
    EXPECT_EQ(json_from(without_vulkan(program({"run", "--size", "64"})))["engine"], "cpu");
}

TEST(Run, SavesTheGenerationReachedOnCtrlC) {
    const ScratchFolder folder;
    Process running{program({"run", "--size", "64", "--engine", "cpu", "--generations", "1000000000000000", "--output",
                             folder / "a.rle", "--json"})};
    const Outcome outcome = interrupt(running);
    EXPECT_EQ(outcome.exit_code, 130);
    const auto reached = nlohmann::json::parse(outcome.output);
    const auto saved = json_from(program({"run", folder / "a.rle"}));
    EXPECT_EQ(saved["generation"], reached["generation"]);
    EXPECT_EQ(saved["hash"], reached["hash"]);
}

TEST(Program, ListsDevicesAndItsVersion) {
    const auto device = json_from(program({"devices"}))["devices"].at(0);
    EXPECT_EQ(device["software"], device["type"] == "software");
    EXPECT_THAT(run_process(program({"devices"})).output, HasSubstr(device["name"].get<std::string>()));
    EXPECT_THAT(run_process(program({"--version"})).output, testing::MatchesRegex("lifebreak ..?\\...?\\...?\n"));
    EXPECT_THAT(run_process(program({"--help"})).output, HasSubstr("bench"));
    EXPECT_EQ(run_process(program({"help"})).output, run_process(program({"--help"})).output);
}

} // namespace
} // namespace lifebreak
