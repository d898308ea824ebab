#include "testing/pictures/decoding.hpp"
#include "testing/window/explorer.hpp"

namespace lifebreak {
namespace {

const std::vector<std::string> small_soup{"--paused", "--size", "300"};

/// X11's codes for keys, named as on a US keyboard.
namespace keycode {
const std::string one = "10";
const std::string four = "13";
const std::string six = "15";
const std::string r = "27";
const std::string left_bracket = "34";
const std::string right_bracket = "35";
const std::string control = "37";
const std::string shift = "50";
const std::string caps_lock = "66";
} // namespace keycode

void set_layout(const TestWindow& window, std::vector<std::string> arguments) {
    // The first key makes xdotool's keyboard the current one, which then gets the layout.
    window.report();
    arguments.insert(arguments.begin(), "setxkbmap");
    window.run(arguments);
}

void press_together(const TestWindow& window, const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        window.xdotool({"keydown", key});
    }
    std::for_each(keys.rbegin(), keys.rend(), [&](const std::string& key) { window.xdotool({"keyup", key}); });
}

TEST(Keyboard, CapsLockCanBeCtrl) {
    const TestWindow window{small_soup};
    window.press({"space"});
    window.wait_for("generation", "1");
    set_layout(window, {"us", "-option", "ctrl:nocaps"});
    press_together(window, {keycode::caps_lock, keycode::r});
    EXPECT_EQ(window.wait_for("generation", "0")["rule"], "B3/S23");
}

TEST(Keyboard, AzertyHasTheTabsAndItsMinus) {
    const TestWindow window{small_soup};
    set_layout(window, {"fr"});
    press_together(window, {keycode::control, keycode::four});
    window.wait_for("activity", "Play");
    press_together(window, {keycode::control, keycode::shift, keycode::six});
    window.wait_for("activity", "Benchmark");
    press_together(window, {keycode::control, keycode::one});
    window.wait_for("activity", "Explore");
    const Rect before = window.control("Help");
    press_together(window, {keycode::control, keycode::six});
    EXPECT_LT(window.control("Help").height, before.height);
}

TEST(Keyboard, GermanHasItsPlus) {
    const TestWindow window{small_soup};
    set_layout(window, {"de"});
    const Rect before = window.control("Help");
    press_together(window, {keycode::control, keycode::right_bracket});
    EXPECT_GT(window.control("Help").height, before.height);
}

TEST(Keyboard, RussianHasTheBracketsUnderItsOwnLabels) {
    const TestWindow window{small_soup};
    set_layout(window, {"ru"});
    press_together(window, {keycode::right_bracket});
    EXPECT_EQ(window.report()["zoom"], "6");
    press_together(window, {keycode::left_bracket});
    EXPECT_EQ(window.report()["zoom"], "4");
    window.move_to(middle_of(window.control("Zoom out")));
    window.wait_for("tooltip", "Zoom out [х]");
}

TEST(Desktop, AScreenOfThirtyBitsShowsTheSameColours) {
    const auto screenshot_at = [](int depth) {
        const TestWindow window{small_soup, {}, {}, {.colour_depth = depth}};
        at_rest(window);
        window.press({"F12"});
        window.wait_for_part("notice", "lifebreak-001.png");
        return decode_png(window.home() / "lifebreak-001.png");
    };
    const DecodedFrame usual = screenshot_at(24);
    EXPECT_THAT(usual.pixels, testing::Contains(0xb6ffe6));
    EXPECT_TRUE(screenshot_at(30) == usual);
}

TEST(Desktop, ChineseAndJapaneseNamesAreDrawnWithTheSystemsFont) {
    const ScratchFolder folder;
    const auto title_of = [&](const std::string& name) {
        const TestWindow window{{folder.write(name, "x = 3, y = 1\n3o!"), "--paused", "--window", "1400x500"}};
        window.wait_for("borrowed glyphs", "3");
        return window.screen().within({700, 0, 400, 48});
    };
    // As question marks they would look alike.
    EXPECT_NE(title_of("日本語.rle"), title_of("滑翔机.rle"));
}

TEST(Desktop, AMinimisedWindowComesBackToAskAboutItsDrawing) {
    const TestWindow window{small_soup, {}, {}, {.window_manager = true}};
    window.press({"ctrl+a", "x"});
    window.wait_for_part("title", "edited");
    window.xdotool({"windowminimize", "--sync", window.window_id()});
    window.ask_to_close();
    window.wait_for("dialog", "Save your drawing?");
}

TEST(Desktop, MinimisingPausesAMatch) {
    const TestWindow window{{"--play", "duel"}, {}, {}, {.window_manager = true}};
    window.wait_for("match", "ready");
    window.press({"space"});
    window.wait_for("match", "running");
    window.xdotool({"windowminimize", "--sync", window.window_id()});
    window.xdotool({"windowactivate", "--sync", window.window_id()});
    window.wait_for("match", "paused");
}

TEST(Desktop, FullScreenComesAndGoes) {
    const TestWindow window{small_soup, {}, {}, {.window_manager = true}};
    window.press({"F11"});
    window.wait_for("window", "2048x1200");
    window.press({"F11"});
    window.wait_for("window", "1100x760");
}

} // namespace
} // namespace lifebreak
