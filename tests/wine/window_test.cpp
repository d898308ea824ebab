#include "rules/notation.hpp"
#include "testing/waiting.hpp"
#include "testing/window/explorer.hpp"
#include "ui/play/play_tab.hpp"
#include "wine.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// Wine keeps to the display that it started on, and each window has one of its own. So Wine starts anew for each.
class WineWindow : public testing::Test {
protected:
    void SetUp() override {
        required_variable("WINEPREFIX");
        stop_wine();
    }
    void TearDown() override { stop_wine(); }

    static void stop_wine() {
        run_process({{"wineserver", "--kill"}});
        run_process({{"wineserver", "--wait"}});
    }

    static TestWindow open(std::vector<std::string> arguments, const std::vector<std::string>& environment = {}) {
        return TestWindow{std::move(arguments), {}, environment, {.windows_program = windows_program()}};
    }

    static void set_dots_per_inch(int dots) {
        const Command change{{"wine", "reg", "add", R"(HKCU\Control Panel\Desktop)", "/v", "LogPixels", "/t",
                              "REG_DWORD", "/d", std::to_string(dots), "/f"}};
        ASSERT_EQ(run_process(change).exit_code, 0);
        stop_wine();
    }

    /// The names of the windows in sight, a line each.
    static std::string windows_beside(const TestWindow& window) {
        return window.run({"sh", "-c", "xdotool search --onlyvisible --name . getwindowname %@ || true"});
    }

    /// Types a name into the system's file dialog, whose field is near its bottom.
    static void choose_file(const TestWindow& window, const std::string& title, const std::string& name) {
        ASSERT_TRUE(comes_true([&] { return windows_beside(window).find(title) != std::string::npos; }));
        window.xdotool({"search", "--name", title, "mousemove", "--window", "%1", "500", "445", "click", "1"});
        window.press({"Home", "shift+End"});
        window.xdotool({"type", "--delay", "20", name});
        window.press({"Return"});
    }
};

TEST_F(WineWindow, AClickChangesTheRuleAndTheEvolution) {
    TestWindow window = open({"--paused", "--size", "96x64", "--engine", "gpu"});
    window.click("Count 6");
    EXPECT_EQ(at_rest(window)["rule"], "B3/S236");
    window.press({"space"});
    Simulation expected = reference_world({.size = Size{96, 64}});
    expected.set_rule(parse_rule("B3/S236"));
    expected.step(1);
    EXPECT_EQ(at_rest(window)["hash"], hash_of(expected));
    window.quit();
}

TEST_F(WineWindow, APersonScoresInAGameThatMakesSound) {
    const TestWindow window =
        open({"--play", "classic", "--seed", "1"}, {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=heard.raw"});
    window.wait_for("match", "ready");
    start_playing(window);
    // With this seed the ball comes down near the right side.
    window.move_to(on_field(window, 335, 500));
    EXPECT_NEAR(wait_for_more_than(window, "score 0", 0).number("paddle 0"), 335, 2);
    wait_for_sound_in(window, window.home() / "heard.raw");
}

TEST_F(WineWindow, SavesAndOpensThroughTheSystemsDialog) {
    const ScratchFolder scratch;
    const std::string folder = scratch / awkward_name;
    std::filesystem::create_directory(folder);
    const std::string glider = scratch.write(folder + "/glider.rle", "bo$2bo$3o!");
    scratch.write(folder + "/blinker.rle", "3o!");
    const TestWindow window = open({"--paused", windows_path(glider)});
    EXPECT_EQ(at_rest(window)["population"], "5");

    window.press({"ctrl+s"});
    choose_file(window, "Save the world", "copy");
    window.wait_for_part("notice", fmt::format("{}\\copy.rle", awkward_name));
    EXPECT_EQ(reference_world({.file = folder + "/copy.rle"}).census().population, 5);
    window.wait_for("borrowed glyphs", "3");

    window.move_to({2, 2});
    window.press({"ctrl+o"});
    choose_file(window, "Open a pattern", "blinker.rle");
    window.wait_for("population", "3");
}

TEST_F(WineWindow, FollowsTheDisplaysScale) {
    const auto height_of_a_button = [] { return open({"--paused", "--size", "64"}).control("Count 6").height; };
    const std::int64_t plain = height_of_a_button();
    stop_wine();
    set_dots_per_inch(144);
    EXPECT_LE(std::abs(height_of_a_button() - plain * 3 / 2), 1);
    stop_wine();
    set_dots_per_inch(96);
}

TEST_F(WineWindow, ADoubleClickLeavesNoConsoleAndShowsAFailure) {
    const TestWindow window = open({"--paused", "--size", "64"});
    const auto comes_to_show = [&](const std::string& names) {
        return comes_true([&] {
            return window.run({"sh", "-c", "xdotool search --onlyvisible --name . getwindowname %@ | sort"}) == names;
        });
    };
    // As Explorer does, this gives the program a console of its own.
    window.run({"wine", "start", "/unix", windows_program(), "builtin:acorn", "--paused"});
    EXPECT_TRUE(comes_to_show("Acorn – Lifebreak\nUntitled – Lifebreak\n")) << windows_beside(window);
    window.run({"wine", "start", "/unix", windows_program(), "missing.rle"});
    EXPECT_TRUE(comes_to_show("Acorn – Lifebreak\nLifebreak\nUntitled – Lifebreak\n")) << windows_beside(window);
}

} // namespace
} // namespace lifebreak
