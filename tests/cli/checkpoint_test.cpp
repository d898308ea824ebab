#include "program.hpp"

namespace lifebreak {
namespace {

using testing::HasSubstr;

Command run_with(std::vector<std::string> world, const std::vector<std::string>& more) {
    world.insert(world.begin(), "run");
    world.insert(world.end(), more.begin(), more.end());
    return program(std::move(world));
}

/// Without the fields that say how it was stepped.
nlohmann::json world_in(const std::string& report) {
    nlohmann::json json = nlohmann::json::parse(report);
    for (const char* field : {"seconds", "engine", "device"}) {
        json.erase(field);
    }
    return json;
}

TEST(Checkpoints, AKilledRunGoesOnFromTheLastOne) {
    // HashLife would otherwise try for the end in one leap.
    for (const std::vector<std::string>& world : {std::vector<std::string>{"--size", "2048", "--rule", "B34/S34"},
                                                  {"builtin:acorn", "--rule", "B34/S34", "--engine", "hashlife",
                                                   "--soup", "0.5", "--size", "32", "--edges", "open"}}) {
        const ScratchFolder folder;
        const std::string file = folder / "c.world";
        Process killed{run_with(world, {"--generations", "2^40", "--checkpoint", file, "--checkpoint-every", "1"})};
        ASSERT_TRUE(comes_true([&] { return std::filesystem::exists(file); })) << killed.errors_so_far();
        killed.kill();
        killed.wait();
        const std::uint64_t reached = json_from(program({"run", file}))["generation"];
        EXPECT_GT(reached, 0);

        const std::string end = std::to_string(reached + 9);
        const Outcome resumed = run_process(run_with(world, {"--generations", end, "--checkpoint", file, "--json"}));
        EXPECT_THAT(resumed.errors, HasSubstr("resuming from generation"));
        EXPECT_EQ(world_in(resumed.output),
                  world_in(run_process(run_with(world, {"--generations", end, "--json"})).output));
    }
}

TEST(Checkpoints, LeaveNoTraceInTheResultWhateverTheWorld) {
    for (const std::vector<std::string>& world : {std::vector<std::string>{"builtin:acorn"},
                                                  {"--rule", "WireWorld:K30*,20"},
                                                  {"--rule", "B03/S23", "--size", "30", "--edges", "dead"}}) {
        const ScratchFolder folder;
        const std::string file = folder / "c.world";
        json_from(run_with(world, {"--generations", "7", "--checkpoint", file}));
        const Outcome resumed =
            run_process(run_with(world, {"--generations", "20", "--checkpoint", file, "--output", "-"}));
        EXPECT_THAT(resumed.errors, HasSubstr("resuming from generation 7"));
        EXPECT_EQ(resumed.output, run_process(run_with(world, {"--generations", "20", "--output", "-"})).output);
    }
}

TEST(Checkpoints, SamplesKeepTheirGenerations) {
    const ScratchFolder folder;
    json_from(run_with({"--size", "32"}, {"--generations", "7", "--checkpoint", folder / "c.world"}));
    const Outcome resumed = run_process(run_with(
        {"--size", "32"}, {"--generations", "20", "--checkpoint", folder / "c.world", "--every", "10", "--csv"}));
    EXPECT_THAT(resumed.output, testing::AllOf(HasSubstr("\n7,"), HasSubstr("\n10,"), HasSubstr("\n20,"),
                                               testing::Not(HasSubstr("\n17,"))));
}

TEST(Checkpoints, AreNeverTakenFromAnotherRunOrPutOverAnotherFile) {
    const ScratchFolder folder;
    const std::string sample = contents_of(LIFEBREAK_TEST_FOLDER "/samples/checkpoint-1.world");
    const std::string file = folder.write("c.world", sample);
    const auto on = [&](const std::vector<std::string>& world, const char* generations) {
        return run_with(world, {"--generations", generations, "--checkpoint", file});
    };
    expect_refusal(on({"--size", "32", "--seed", "2"}, "20"), 2, "not a checkpoint of this run");
    expect_refusal(on({"--size", "32", "--rule", "HighLife"}, "20"), 2, "not a checkpoint of this run");
    expect_refusal(on({"--size", "32", "--edges", "dead"}, "20"), 2, "not a checkpoint of this run");
    expect_refusal(on({"--size", "32"}, "6"), 2, "past this run's end");
    EXPECT_EQ(contents_of(file), sample);
    EXPECT_THAT(run_process(on({"--size", "32"}, "20")).errors, HasSubstr("resuming from generation 7"));

    json_from(run_with({"--size", "32"}, {"--output", file}));
    expect_refusal(on({"--size", "32"}, "20"), 2, "not a checkpoint of this run");
    expect_refusal(program({"run", "--checkpoint", folder / "c.rle"}), 2, ".world");
}

} // namespace
} // namespace lifebreak
