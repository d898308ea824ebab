#include "cli/program.hpp"

#include <sys/stat.h>

#include <csignal>

namespace lifebreak {
namespace {

using testing::HasSubstr;

const std::string without_end = "1000000000000";

class Signals : public testing::TestWithParam<int> {
protected:
    static Outcome stopped(const std::vector<std::string>& arguments) {
        Process running{program(arguments)};
        wait_until_interruptible(running);
        // `timeout` sends it twice.
        running.send_signal(GetParam());
        running.send_signal(GetParam());
        Outcome outcome = running.wait();
        EXPECT_EQ(outcome.exit_code, 130) << arguments.front() << ": " << outcome.errors;
        return outcome;
    }

    ScratchFolder folder_;
};

TEST_P(Signals, ARunIsSavedAndReported) {
    const auto reached = nlohmann::json::parse(
        stopped({"run", "--size", "64", "--generations", without_end, "--output", folder_ / "a.rle", "--json"}).output);
    const auto saved = json_from(program({"run", folder_ / "a.rle"}));
    EXPECT_EQ(saved["generation"], reached["generation"]);
    EXPECT_EQ(saved["hash"], reached["hash"]);
}

TEST_P(Signals, EveryOtherLongCommandKeepsWhatItHas) {
    stopped({"match", "swarm", "--engine", "cpu", "--size", "256", "--balls", "999", "--ticks", without_end, "--record",
             folder_ / "a.replay"});
    EXPECT_EQ(run_process(program({"replay", folder_ / "a.replay"})).exit_code, 0);
    stopped({"atlas", "--generations", without_end, "--output", folder_ / "a.png"});
    EXPECT_TRUE(std::filesystem::exists(folder_ / "a.png"));
    EXPECT_THAT(stopped({"sweep", "--seeds", "1000000000", "--json"}).output, HasSubstr("runs"));
    EXPECT_THAT(stopped({"search", "--soups", without_end, "--json"}).output, HasSubstr("objects"));
    EXPECT_THAT(stopped({"tournament", "duel", "builtin:hard", "builtin:easy", "--rounds", "9999", "--json"}).output,
                HasSubstr("standings"));

    stopped({"census", "--size", "512", "--rule", "Seeds", "--generations", without_end});
    stopped({"bench", "--engines", "cpu", "--size", "512", "--generations", without_end});
    stopped({"render", "--size", "512", "--generations", "900000", "--output", folder_ / "a.gif"});
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder_.path()}, {}), 2);
}

INSTANTIATE_TEST_SUITE_P(Stopping, Signals, testing::Values(SIGINT, SIGTERM, SIGHUP),
                         [](const auto& test) { return sigabbrev_np(test.param); });

TEST(Interruption, NohupKeepsARunGoing) {
    Command command = program({"run", "--size", "64", "--generations", without_end, "--every", "100000", "--csv"});
    command.arguments.insert(command.arguments.begin(), "nohup");
    Process running{command};
    wait_until_interruptible(running);
    running.send_signal(SIGHUP);
    const std::size_t before = running.output_so_far().size();
    EXPECT_TRUE(comes_true([&] { return running.output_so_far().size() > before + 100; }));
    EXPECT_EQ(running.errors_so_far(), "");
}

TEST(Interruption, ARunIsSavedThoughItsReaderIsStoppedToo) {
    const ScratchFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    Process reader{{{"sh", "-c", R"(exec sleep 999 <"$0")", folder / "pipe"}}};
    Command command = program(
        {"run", "--size", "64", "--generations", without_end, "--every", "1", "--csv", "--output", folder / "a.rle"});
    command.arguments.insert(command.arguments.begin(), {"sh", "-c", R"(exec "$@" >"$0")", folder / "pipe"});
    Process running{command};
    ASSERT_TRUE(
        comes_true([&] { return contents_of("/proc/" + std::to_string(running.id()) + "/comm") == "lifebreak\n"; }));
    wait_until_interruptible(running);
    // The run is soon held up by the full pipe.
    ASSERT_TRUE(comes_true([&] {
        return contents_of("/proc/" + std::to_string(running.id()) + "/stat").find(") S ") != std::string::npos;
    }));
    running.press_ctrl_c();
    ASSERT_TRUE(comes_true([&] { return !running.errors_so_far().empty(); }));
    reader.kill();
    EXPECT_EQ(running.wait().exit_code, 130);
    EXPECT_GT(json_from(program({"run", folder / "a.rle"}))["generation"], 0);
}

TEST(Interruption, ASlowEndSaysWhatASecondCtrlCWouldLose) {
    const ScratchFolder folder;
    const std::string unread = folder / "unread.rle";
    ASSERT_EQ(mkfifo(unread.c_str(), 0600), 0);
    Process running{program({"run", "--size", "64", "--generations", without_end, "--output", unread})};
    wait_until_interruptible(running);
    running.press_ctrl_c();
    ASSERT_TRUE(comes_true([&] { return !running.errors_so_far().empty(); }));
    EXPECT_THAT(running.errors_so_far(), testing::AllOf(HasSubstr("a second Ctrl-C would lose"), HasSubstr(unread)));
    running.press_ctrl_c();
    EXPECT_EQ(running.wait().exit_code, 130);
}

/// Interrupts a command in its first generation, which the reference engine would take hours over.
void interrupt_hours_of(std::vector<std::string> arguments, const std::string& last_words) {
    arguments.insert(arguments.end(),
                     {"--size", "1024", "--rule", "R500,C0,M1,S1..2,B1..2,NC", "--engine", "reference"});
    Process running{program(arguments)};
    wait_until_interruptible(running);
    std::this_thread::sleep_for(std::chrono::milliseconds{200});
    running.press_ctrl_c();
    ASSERT_TRUE(comes_true([&] { return running.errors_so_far().find(last_words) != std::string::npos; }))
        << arguments.front();
    EXPECT_EQ(running.wait().exit_code, 130);
}

TEST(Interruption, NeedNotWaitForAGenerationThatWouldTakeHours) {
    const ScratchFolder folder;
    interrupt_hours_of({"run", "--generations", "1", "--output", folder / "a.world"}, "at generation 0");
    EXPECT_EQ(json_from(program({"run", folder / "a.world"}))["hash"],
              json_from(program({"run", "--size", "1024"}))["hash"]);
    interrupt_hours_of({"match", "swarm", "--balls", "9", "--record", folder / "a.replay"}, "interrupted at tick");
    EXPECT_EQ(json_from(program({"replay", folder / "a.replay"}))["game"], "swarm");
    interrupt_hours_of({"atlas", "--output", folder / "a.png"}, "after 0 generations");
    EXPECT_TRUE(std::filesystem::exists(folder / "a.png"));
    interrupt_hours_of({"sweep", "--edges", "dead"}, "after 0 of 1 worlds");
}

} // namespace
} // namespace lifebreak
