#include "testing/pictures/decoding.hpp"
#include "testing/samples.hpp"
#include "testing/window/explorer.hpp"

namespace lifebreak {
namespace {

constexpr std::uint32_t recorded_live = 0xb6ffe6;

/// Runs the copied command in a shell, as a user would, and returns what it wrote.
std::string run_copied_command(const TestWindow& window) {
    const ScratchFolder folder;
    const Outcome outcome = run_process({{"sh", "-c", R"(cd "$1"; lifebreak() { "$0" "$@"; }; )" + window.clipboard(),
                                          LIFEBREAK_PROGRAM, folder.path()}});
    EXPECT_EQ(outcome.errors, "");
    return contents_of(folder / "lifebreak.gif");
}

TEST(Recorder, AGifsFramesAreTheGenerationsAndTheCopiedCommandMakesItAgain) {
    const TestWindow window{{"--paused", "--size", "40x30", "--soup", "0.4", "--seed", "5"}};
    const Report view = at_rest(window);
    window.press({"space", "space", "space"});
    window.wait_for("generation", "3");
    window.press({"s"});
    window.drag(pixel_of(view, {-15, -10}), pixel_of(view, {14, 9}));
    window.wait_for("selection", "30x20");
    window.click("Record");
    window.click("Selected");
    window.click("Start recording");
    window.wait_for_part("notice", "lifebreak-001.gif: 200 frames");

    const std::vector<DecodedFrame> frames = decode_gif(window.home() / "lifebreak-001.gif").frames;
    ASSERT_EQ(frames.size(), 200);
    Simulation world = reference_world({.size = Size{40, 30}, .soup = 0.4, .seed = 5});
    world.step(3);
    for (const DecodedFrame& frame : frames) {
        ASSERT_EQ(frame.cells_of(recorded_live, static_cast<std::int64_t>(view.number("zoom"))),
                  world.read({5, 5, 30, 20}));
        world.step(1);
    }
    EXPECT_EQ(at_rest(window)["generation"], "3");

    window.click("Copy command");
    window.wait_for_part("notice", "Copied the command");
    EXPECT_THAT(window.clipboard(),
                testing::StartsWith("lifebreak render --size 40x30 --soup 0.4 --seed 5 --start 3 "));
    const ScratchFolder folder;
    const std::vector<DecodedFrame> again = decode_gif(folder.write("again.gif", run_copied_command(window))).frames;
    // The command's first frames also have the trails of the generations before them.
    ASSERT_EQ(again.size(), frames.size());
    EXPECT_TRUE(std::equal(frames.begin() + 40, frames.end(), again.begin() + 40));
}

TEST(Recorder, ACommandForAnEditedWorldNamesASnapshot) {
    const ScratchFolder scratch;
    const std::filesystem::path home = scratch / "it's a $HOME";
    std::filesystem::create_directory(home);
    const TestWindow window{{"--paused", "builtin:pulsar"}, home};
    const Report view = at_rest(window);
    window.press({"d"});
    window.drag(pixel_of(view, {-20, 12}), pixel_of(view, {-18, 12}));
    window.wait_for("population", std::to_string(static_cast<int>(view.number("population")) + 3));
    window.press({"shift+F12"});
    window.click("All cells");
    window.click("Start recording");
    window.wait_for_part("notice", "a loop of period 6");
    window.press({"ctrl+shift+c"});
    window.wait_for_part("notice", "lifebreak-001.world");
    EXPECT_TRUE(run_copied_command(window) == contents_of(home / "lifebreak-001.gif"));
}

TEST(Recorder, CancellingLeavesNoFile) {
    const TestWindow window{{"--paused", "--size", "1024"}};
    at_rest(window);
    window.press({"shift+F12"});
    window.click("Loop if it repeats");
    window.click_along("Frames", 0.99);
    window.click("Start recording");
    window.click("Cancel the recording");
    window.wait_for_part("notice", "Nothing was saved");
    for (const auto& entry : std::filesystem::directory_iterator{window.home()}) {
        EXPECT_THAT(entry.path().filename().string(), testing::Not(testing::HasSubstr("lifebreak")));
    }
}

TEST(CleanView, OneKeyLeavesNothingButTheCells) {
    const TestWindow window{{"--paused", "builtin:glider"}};
    at_rest(window);
    window.press({"F10"});
    const Report clean = window.report();
    EXPECT_EQ(clean.control("View"), (Rect{0, 0, 1100, 760}));
    for (const char* control : {"Help", "Record", "Zoom in", "Draw", "Rule"}) {
        EXPECT_EQ(clean.control(control), std::nullopt) << control;
    }
    window.press({"space"});
    window.wait_for("generation", "1");
    window.press({"Escape"});
    EXPECT_NE(window.report().control("Record"), std::nullopt);
}

} // namespace
} // namespace lifebreak
