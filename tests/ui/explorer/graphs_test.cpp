#include "testing/window/explorer.hpp"

namespace lifebreak {
namespace {

TEST(GraphsWindow, ThePopulationCurveFollowsTheTimelineAndIsCopiedAsCsv) {
    TestWindow window{{"builtin:r-pentomino", "--paused"}};
    window.click("Graphs");
    for (const char* key : {"space", "space", "space", "BackSpace"}) {
        at_rest(window);
        window.press({key});
    }
    at_rest(window);
    window.click("Copy as CSV");
    window.wait_for_part("notice", "Copied");
    EXPECT_EQ(window.clipboard(), "generation,population\n0,5\n1,6\n2,7\n");
    window.quit();
}

} // namespace
} // namespace lifebreak
