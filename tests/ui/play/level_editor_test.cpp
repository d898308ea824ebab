#include "play_tab.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

TEST(LevelEditor, ALevelIsDrawnNamedTriedSavedAndDeleted) {
    const TestWindow window{{"--play", "living"}};
    window.click("New level");
    window.click("Try");
    window.wait_for_part("notice", "at least one live cell");
    window.drag(on_field(window, 105, 105), on_field(window, 195, 105));
    window.wait_for("level cells", "10");
    window.click(on_field(window, 105, 205));
    window.wait_for("level cells", "11");
    window.press({"ctrl+z"});
    window.wait_for("level cells", "10");
    window.enter("Level name", "Ten in a row");
    window.click("Survive");
    window.click_along("Lives", 0);
    window.click_along("Ball speed", 1);
    window.click("Try");
    window.wait_for("playing", "Ten in a row");

    window.click("Back to the editor");
    window.click("Save");
    const std::string file = saved_in(window, "levels");
    const Level level = load_level(file);
    EXPECT_EQ(std::tie(level.name, level.lives, level.ball_speed), std::tuple("Ten in a row", 1, 16));
    EXPECT_EQ(level.goal, (Goal{Goal::Kind::survive, 60}));
    EXPECT_EQ(census_of(level.cells).bounds, (Rect{9, 9, 10, 1}));

    window.click("Delete the level");
    EXPECT_EQ(load_level(saved_in(window, "deleted")), level);
    EXPECT_FALSE(std::filesystem::exists(file));
}

TEST(LevelEditor, QuittingAsksAboutAnUnsavedLevel) {
    TestWindow window{{"--play", "living"}};
    window.click("Edit level");
    window.enter("Level name", "Changed");
    EXPECT_EQ(window.report()["level editor"], "not saved");
    window.ask_to_close();
    static_cast<void>(window.control("Save first"));
    window.xdotool({"key", "Return"});
    window.expect_exit();
    EXPECT_EQ(load_level(window.home() / ".local/share/lifebreak/levels/changed.rle").name, "Changed");
}

TEST(LevelEditor, AnUnsavedLevelOutlastsACrashUntilItIsDiscarded) {
    const ScratchFolder home;
    {
        const TestWindow killed{{"--play", "living"}, home.path()};
        killed.click("New level");
        killed.drag(on_field(killed, 105, 105), on_field(killed, 195, 105));
        // This goal is met already, so the level could not be saved as it is.
        killed.click("Reduce");
        killed.click_along("Amount", 1);
        killed.click(on_field(killed, 105, 105));
        killed.click(on_field(killed, 115, 105));
        EXPECT_EQ(killed.report()["level cells"], "8");
    }
    TestWindow window{{"--play", "living"}, home.path()};
    window.wait_for_part("notice", "recovered");
    window.click("Back to the editor");
    window.wait_for("level cells", "8");
    window.click("Close the editor");
    window.click("Discard");
    window.quit();
    EXPECT_TRUE(std::filesystem::is_empty(home / ".local/share/lifebreak/levels/recovery"));
}

TEST(LevelEditor, TheExplorerOffersToPlayALevelsFile) {
    const ScratchFolder home;
    const TestWindow window{{home.write("a.rle", "#N Mine\n#C level.lives = 2\n3o!"), "--paused"}};
    window.click("Play this level");
    window.wait_for("playing", "Mine");
}

} // namespace
} // namespace lifebreak
