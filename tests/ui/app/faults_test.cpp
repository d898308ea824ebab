#include "testing/fault_layer/faulty_driver.hpp"
#include "testing/waiting.hpp"
#include "testing/window/explorer.hpp"

namespace lifebreak {
namespace {

TEST(WindowFaults, ALostDeviceGivesANewWindowWithTheSameWorldToSave) {
    for (const bool stepped : {false, true}) {
        const FaultyDriver driver;
        TestWindow window{{"--paused", "--size", "40", "--engine", "gpu"}, {}, driver.environment()};
        if (stepped) {
            window.press({"Tab", "Tab", "u", "space"});
        }
        window.click("Draw");
        const Report view = at_rest(window);
        window.drag(pixel_of(view, {-9, 2}), pixel_of(view, {9, 2}));
        const Report before = at_rest(window);
        ASSERT_NE(before["hash"], view["hash"]);

        driver.lose_devices();
        window.move_to({9, 9});
        window.wait_for("dialog", "The window had to start again");
        window.click("Save elsewhere");
        window.enter("File name", "kept.rle");
        window.wait_for("title", "kept.rle");
        const Simulation kept = reference_world({.file = window.home() / "kept.rle"});
        EXPECT_EQ(hash_of(kept), before["hash"]);
        EXPECT_EQ(kept.generation(), stepped ? 21 : 0);
        window.press({"space"});
        EXPECT_EQ(at_rest(window).number("generation"), stepped ? 22 : 1);
        window.quit();
    }
}

TEST(WindowFaults, ADeviceLostWhileRunningCostsNoGeneration) {
    const FaultyDriver driver;
    TestWindow window{{"--size", "100", "--engine", "gpu"}, {}, driver.environment()};
    window.press({"plus", "plus"});
    const Report seen =
        window.wait_until("many steps", [](const Report& now) { return now.number("generation") > 99; });
    driver.lose_devices();
    window.wait_for("dialog", "The window had to start again");
    window.click("Go on");
    const Report after = at_rest(window);
    EXPECT_GE(after.number("generation"), seen.number("generation"));
    Simulation expected = reference_world({.size = Size{100, 100}});
    expected.step(static_cast<std::uint64_t>(after.number("generation")));
    EXPECT_EQ(after["hash"], hash_of(expected));
}

TEST(WindowFaults, AFullDeviceRefusesTheChangeAndTheWorldCanBeSaved) {
    const FaultyDriver driver;
    TestWindow window{{"--paused", "--size", "40", "--engine", "gpu"}, {}, driver.environment()};
    window.click("World");
    const Report before = at_rest(window);
    driver.run_out_of_memory();
    window.enter("Size", "8000");
    window.wait_for_part("notice", "Out of memory");
    window.click("Save");
    window.enter("File name", "kept.rle");
    window.wait_for("title", "kept.rle");
    EXPECT_EQ(hash_of(reference_world({.file = window.home() / "kept.rle"})), before["hash"]);
}

TEST(WindowFaults, TheWorldStepsOnWhilePresentingBlocks) {
    const FaultyDriver driver;
    driver.offer_second_queue();
    TestWindow window{{"--size", "100", "--engine", "gpu"}, {}, driver.environment()};
    window.wait_until("steps", [](const Report& now) { return now.number("generation") > 3; });
    driver.block_presenting();
    EXPECT_TRUE(comes_true([&] { return driver.submissions_ended_the_block(); }));
    window.quit();
}

TEST(WindowFaults, AGpuThatGivesWrongCellsIsNamedAndTheCpuSteps) {
    const FaultyDriver driver;
    driver.pose_as_hardware();
    driver.miscompile("apply_rule");
    TestWindow window{{"--paused", "--size", "1024"}, {}, driver.environment()};
    EXPECT_EQ(window.wait_for_part("notice", "gives wrong results in the circuit kernel")["engine"], "cpu");
    window.quit();
}

TEST(WindowFaults, StartsWithDamagedSettingsAndScores) {
    const ScratchFolder home;
    for (const char* folder : {".config/lifebreak", ".local/share/lifebreak"}) {
        std::filesystem::create_directories(home / folder);
    }
    home.write(".config/lifebreak/settings.json", "{\"trails\": \xff");
    home.write(".local/share/lifebreak/scores.json", "[[");
    TestWindow window{{"--size", "40"}, home.path()};
    window.wait_until("steps", [](const Report& report) { return report.number("generation") > 0; });
    window.click("Play");
    window.wait_for("activity", "Play");
    window.quit();
}

TEST(WindowFaults, WorksWithAHomeThatCannotBeWritten) {
    TestWindow window{{"--paused", "--size", "40"}, {}, {"HOME=/proc"}};
    window.press({"t", "space"});
    window.wait_for_part("notice", "Cannot write /proc/.config/lifebreak/settings.json");
    EXPECT_EQ(at_rest(window)["generation"], "1");
    window.quit();
}

} // namespace
} // namespace lifebreak
