#include "engines/engine_choice.hpp"
#include "support/stopwatch.hpp"
#include "testing/waiting.hpp"
#include "testing/window/explorer.hpp"

#include <cmath>
#include <set>

namespace lifebreak {
namespace {

TEST(Window, TheDefaultWorldMovesOnScreenUntilItIsPaused) {
    TestWindow window{{}};
    const Report first =
        window.wait_until("a generation", [](const Report& report) { return report.number("generation") > 0; });
    EXPECT_EQ(first["size"], "4096x4096");
    EXPECT_EQ(first["engine"], "gpu");
    EXPECT_TRUE(window.report().control("Run the benchmark"));
    const Rect middle = Rect::at(middle_of(window.control("View")), {100, 100});
    const auto before = window.screen().within(middle);
    EXPECT_GT(std::set(before.begin(), before.end()).size(), 1);
    const double seen = window.report().number("generation");
    window.wait_until("more generations", [&](const Report& report) { return report.number("generation") > seen + 2; });
    EXPECT_NE(window.screen().within(middle), before);

    window.click("Graphs");
    for (const char* graph : {"Population", "Cell updates a second", "Frames a second", "Frame time"}) {
        window.wait_until(graph,
                          [&](const Report& report) { return report.number(std::string{"samples "} + graph) > 1; });
    }
    window.press({"Return"});
    const std::string generation = at_rest(window)["generation"];
    const auto paused = window.screen().within(middle);
    // A paused window draws nothing unasked, so it is made to draw, for as long as many generations would have taken.
    const double frame = window.report().number("frame");
    const Stopwatch since_pause;
    ASSERT_TRUE(comes_true([&] { return window.report().number("frame") > frame + 10 && since_pause.seconds() > 1; }));
    EXPECT_EQ(window.screen().within(middle), paused);
    EXPECT_EQ(window.report()["generation"], generation);
    // A single generation does show, so the comparison above could have failed.
    window.press({"space"});
    EXPECT_EQ(at_rest(window).number("generation"), std::stod(generation) + 1);
    EXPECT_NE(window.screen().within(middle), paused);
    window.ask_to_close();
    window.expect_exit();
}

TEST(Window, TunesWhileTheWorldRunsAndStartsTunedTheNextTime) {
    const ScratchFolder cache;
    const std::vector<std::string> environment{"XDG_CACHE_HOME=" + cache.path().string()};
    {
        TestWindow window{{"--size", "2048", "--tune", "1"}, {}, environment};
        window.wait_for("tuned", "yes");
        window.press({"Return"});
        const Report report = at_rest(window);
        Simulation expected = open_world({.size = Size{2048, 2048}}, engine_factory({EngineKind::cpu})).simulation;
        expected.step(static_cast<std::uint64_t>(report.number("generation")));
        EXPECT_EQ(report["hash"], hash_of(expected));
        window.quit();
    }
    // With no time to tune, it can only have the earlier result.
    const TestWindow window{{"--size", "2048", "--tune", "0"}, {}, environment};
    window.wait_for("tuned", "yes");
}

TEST(Window, ASmallWorldIsOnTheCpuUntilItGrows) {
    const TestWindow window{{"--paused", "--size", "512"}};
    EXPECT_EQ(at_rest(window)["engine"], "cpu");
    window.click("World");
    window.enter("Size", "1024");
    window.wait_for("engine", "gpu");
}

TEST(Window, ZoomKeepsTheCellUnderThePointer) {
    TestWindow window{{"--paused", "--size", "3000x2000"}};
    const Rect view = window.control("View");
    window.move_to({view.x + 211, view.y + 157});
    const std::string cell = window.report()["pointer"];
    ASSERT_NE(cell, "");
    for (const auto& [notches, zoom] : {std::pair{3, 12.0}, {20, 64.0}, {-11, 1.0}, {-1, 0.5}, {4, 4.0}}) {
        window.turn_wheel(notches);
        const Report report = window.report();
        EXPECT_EQ(report.number("zoom"), zoom);
        EXPECT_EQ(report["pointer"], cell) << "at " << zoom;
    }
    window.turn_wheel(-20);
    EXPECT_DOUBLE_EQ(window.report().number("zoom"), static_cast<double>(view.width) / 3000);
}

TEST(Window, KeepsToItsSpeedFromTheStart) {
    const Stopwatch since_launch;
    TestWindow window{{"--size", "64", "--engine", "cpu"}};
    const Report report = window.wait_until("a step", [](const Report& now) { return now.number("generation") > 0; });
    ASSERT_EQ(report["speed"], "30 gen/s");
    // A slow machine only loosens this bound.
    EXPECT_LE(report.number("generation"), 30 * since_launch.seconds() + 1);
}

TEST(Window, PanningAWholeTurnOfTheTorusShowsTheSamePicture) {
    TestWindow window{{"--paused", "--size", "200x190"}};
    const Point middle = middle_of(window.control("View"));
    ASSERT_EQ(window.report()["zoom"], "4");
    const Rect part{middle.x - 150, middle.y - 150, 300, 300};
    const auto before = window.screen().within(part);
    window.drag({middle.x + 200, middle.y}, {middle.x - 200, middle.y});
    EXPECT_EQ(window.report()["centre"], "200 95");
    EXPECT_NE(window.screen().within(part), before);
    window.drag({middle.x + 200, middle.y}, {middle.x - 200, middle.y}, MouseButton::right);
    EXPECT_EQ(window.screen().within(part), before);

    window.press({"m", "Right", "Down", "bracketright"});
    EXPECT_EQ(window.report()["zoom"], "6");
    EXPECT_THAT(window.report()["centre"], testing::MatchesRegex("116.* 111.*"));
    const Rect map = window.control("Minimap");
    window.click(Point{map.x + map.width / 4, map.y});
    EXPECT_EQ(window.report()["centre"], "50 0");
}

TEST(Window, SurvivesResizingToAnySizeWhileRunning) {
    TestWindow window{{"--size", "512"}};
    window.press({"ctrl+a"});
    for (const Size size : {Size{300, 200}, {1, 1}, {2000, 1100}, {17, 900}, {900, 3}, {490, 110}, {1024, 600}}) {
        window.resize(size);
        window.wait_for("window", to_string(size));
        window.move_to({0, 0});
        window.press({"F1", "F1", "f", "bracketright"});
        window.report();
    }
    for (std::int64_t side = 20; side < 900; side += 67) {
        window.resize({side + 50, side});
    }
    window.resize({1024, 600});
    const double generation = window.wait_for("window", "1024x600").number("generation");
    window.wait_until("more generations",
                      [&](const Report& report) { return report.number("generation") > generation; });
    window.click("Pause");
    window.wait_for("running", "no");
    window.quit();
}

TEST(Window, TooltipsAndHelpNameTheKeys) {
    TestWindow window{{"--paused", "--size", "64"}};
    window.move_to(middle_of(window.control("Step")));
    window.wait_for("tooltip", "Step [Space]");
    window.click("Help");
    window.wait_for("dialog", "Keys and mouse");
    window.press({"space", "Escape"});
    window.wait_for("dialog", "");
    EXPECT_EQ(at_rest(window)["generation"], "0");
    window.press({"space"});
    EXPECT_EQ(at_rest(window)["generation"], "1");
}

TEST(Window, ALookIsDrawnAndKeptInTheConfigFolderAlone) {
    const ScratchFolder home;
    {
        TestWindow window{{"builtin:block", "--paused", "--size", "200"}, home.path()};
        window.click("Look");
        window.click("Paper");
        window.click("Interface size");
        window.click("200%");
        window.wait_until("larger controls",
                          [](const Report& report) { return report.control("Help").value_or(Rect{}).width == 60; });
        window.quit();
    }
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{home.path()}) {
        if (entry.is_regular_file()) {
            files.push_back(entry.path().lexically_relative(home.path()));
        }
    }
    EXPECT_THAT(files, testing::ElementsAre(".config/lifebreak/settings.json"));

    TestWindow window{{"builtin:block", "--paused", "--size", "200"}, home.path()};
    const Report report = at_rest(window);
    EXPECT_EQ(report.control("Help")->width, 60);
    const Screen screen = window.screen();
    EXPECT_EQ(screen.at(pixel_of(report, {0, 0})), 0x000000);
    EXPECT_EQ(screen.at(pixel_of(report, {2, 2})), 0xffffff);
    const Point dead = pixel_of(report, {2, 2});
    EXPECT_EQ(screen.at({dead.x - static_cast<int>(report.number("zoom")) / 2, dead.y}), 0xcfd3d8) << "a grid line";
}

TEST(Window, AStrobingRuleIsOnlySeenInOnePhase) {
    TestWindow window{{"--rule", "B0/S", "--soup", "0", "--size", "300", "--engine", "gpu"}};
    window.press({"plus", "plus"});
    const Point middle = middle_of(window.control("View"));
    const std::uint32_t dead = window.screen().at(middle);
    EXPECT_EQ(dead, 0x080b14);
    double generation = 0;
    for (int look = 0; look < 6; ++look) {
        generation =
            window.wait_until("a step", [&](const Report& report) { return report.number("generation") > generation; })
                .number("generation");
        EXPECT_EQ(std::fmod(generation, 2), 0);
        EXPECT_EQ(window.screen().at(middle), dead);
    }
    window.click("Look");
    window.click("Calm flashing rules");
    window.wait_until("an odd generation",
                      [](const Report& report) { return std::fmod(report.number("generation"), 2) == 1; });
}

TEST(Window, BenchmarkModeRacesTheEnginesAndCanBeCancelled) {
    TestWindow window{{"--rule", "HighLife", "--size", "64"}};
    window.click("Run the benchmark");
    window.wait_for("activity", "Benchmark");
    window.click("Start");
    window.wait_for("race 64x64", "3 engines agree");
    window.click("Cancel");
    EXPECT_EQ(window.wait_for("benchmark", "idle")["race 16384x16384"], "");
    window.press({"ctrl+1"});
    window.wait_for("running", "yes");
    window.quit();
}

} // namespace
} // namespace lifebreak
