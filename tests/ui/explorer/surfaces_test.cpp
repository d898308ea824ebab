#include "patterns/pattern.hpp"
#include "testing/samples.hpp"
#include "testing/window/explorer.hpp"

#include <fstream>

namespace lifebreak {
namespace {

constexpr std::uint32_t live_colour = 0xb6ffe6;

/// The pixels of that colour in the view, clear of the cards that float round its rim.
std::int64_t pixels_in_view(const TestWindow& window, std::uint32_t colour) {
    return std::ranges::count(window.screen().within(window.control("View").grown(-60)), colour);
}

std::int64_t lit_pixels(const TestWindow& window) {
    constexpr std::uint32_t dead_colour = 0x080b14;
    return window.control("View").grown(-60).size().area() - pixels_in_view(window, dead_colour);
}

Report shown_at_rest(const TestWindow& window) {
    const std::string generation = at_rest(window)["generation"];
    return window.wait_until("the view to rest", [&](const Report& report) {
        return report["shown"] == generation && report["gliding"].empty();
    });
}

class OpenPlane : public testing::TestWithParam<const char*> {};

TEST_P(OpenPlane, IsDrawnOnSteppedPastItsFrameAndUndone) {
    TestWindow window{{"builtin:glider", "--paused", "--edges", "open", "--size", "8", "--engine", GetParam()}};
    Simulation expected = reference_world({.file = "builtin:glider", .size = Size{8, 8}, .edges = Edges::open()});
    const std::string first_hash = hash_of(expected);
    window.press({"m", "d"});
    const Report view = shown_at_rest(window);
    EXPECT_EQ(view["engine"], GetParam());

    window.drag(pixel_of(view, {-20, -10}), pixel_of(view, {-18, -10}));
    expected.write(expected.space().origin() + Point{-20, -10}, cells_from("ooo"));
    window.press({"s"});
    window.drag(pixel_of(view, {-21, -11}), pixel_of(view, {-17, -9}));
    window.press({"greater", "Escape", "Tab", "Tab", "Tab", "Tab", "space"});
    expected.write(expected.space().origin() + Point{-20, -11}, cells_from(".o./.o./.o."));
    expected.step(41);
    EXPECT_EQ(shown_at_rest(window)["hash"], hash_of(expected));
    EXPECT_EQ(window.screen().at(pixel_of(view, {-20, -10})), live_colour);

    for (int step = 0; step < 7; ++step) {
        window.press({"ctrl+z"});
        at_rest(window);
    }
    EXPECT_EQ(at_rest(window)["hash"], first_hash);
}

INSTANTIATE_TEST_SUITE_P(EveryEngine, OpenPlane, testing::Values("gpu", "cpu", "reference", "hashlife"));

TEST(Surfaces, AreChosenAndTypedAndHaveTheirEdgesDrawn) {
    constexpr std::uint32_t dead_edge = 0xff8593;
    constexpr std::uint32_t joined_edge = 0xc39bff;
    TestWindow window{{"--paused", "--size", "40x30"}};
    window.click("World");
    EXPECT_EQ(pixels_in_view(window, dead_edge), 0);
    window.click("Surface");
    window.click("Dead edges");
    EXPECT_EQ(shown_at_rest(window)["surface"], ":P40,30");
    EXPECT_GT(pixels_in_view(window, dead_edge), 500);

    window.enter("Golly's spelling", ":K40*,30");
    window.press({"Tab"});
    Simulation expected = reference_world({.rule = "B3/S23:K40*,30"});
    expected.step(10);
    EXPECT_EQ(shown_at_rest(window)["hash"], hash_of(expected));
    EXPECT_EQ(pixels_in_view(window, dead_edge), 0);
    EXPECT_GT(pixels_in_view(window, joined_edge), 200);

    window.enter("Golly's spelling", ":Q5");
    EXPECT_EQ(window.wait_for_part("notice", ":Q5")["surface"], ":K40*,30");
    window.click("Rule");
    window.enter("Rule text", "B36/S23:S50");
    EXPECT_EQ(at_rest(window)["surface"], ":S50");
    window.press({"ctrl+z"});
    EXPECT_EQ(at_rest(window)["hash"], hash_of(expected));
}

TEST(HashLife, LeapsToAVastPatternThatIsFollowedAndRewound) {
    TestWindow window{{"builtin:r-pentomino", "--paused", "--engine", "cpu"}};
    window.click("Close the description");
    window.click("World");
    window.click("HashLife");
    window.wait_for("engine", "hashlife");
    window.press({"g"});
    window.press(std::vector<std::string>(51, "period"));
    window.wait_for("step", "2251799813685248");
    window.press({"space"});
    const Report far = shown_at_rest(window);
    EXPECT_EQ(far["generation"], "2251799813685248");
    EXPECT_EQ(far["population"], "116");
    // Its gliders fly apart at a quarter of a cell a generation, so they span 1.1e15 cells.
    EXPECT_THAT(far.number("zoom") * 0x1p50, testing::AllOf(testing::Gt(120), testing::Lt(600)));
    EXPECT_THAT(lit_pixels(window), testing::AllOf(testing::Ge(4), testing::Le(50)));

    window.press({"ctrl+a", "x"});
    EXPECT_EQ(at_rest(window)["title"], "R-pentomino (edited)");
    window.enter("Generation", "500");
    Simulation expected = reference_world({.file = "builtin:r-pentomino"});
    expected.step(500);
    const Report rewound = shown_at_rest(window);
    EXPECT_EQ(rewound["hash"], hash_of(expected));
    EXPECT_GT(rewound.number("zoom"), 0.5);
}

TEST(Following, KeepsASpaceshipInViewUntilTheUserPans) {
    TestWindow window{{"builtin:glider", "--paused"}};
    window.click("Follow the pattern");
    window.click("World");
    window.enter("Generation", "4000");
    EXPECT_EQ(shown_at_rest(window)["following"], "yes");
    EXPECT_EQ(pixels_in_view(window, live_colour), 5 * 11 * 11);
    window.press({"Left"});
    window.enter("Generation", "8000");
    EXPECT_EQ(shown_at_rest(window)["following"], "no");
    EXPECT_LT(pixels_in_view(window, live_colour), 11 * 11) << "only the minimap may show it";
}

TEST(Opening, AWideFileIsFitted) {
    const ScratchFolder folder;
    std::ofstream{folder.path() / "wide.rle"} << "x = 0, y = 0\n2o$2o900000$3000000b2o$3000000b2o!";
    TestWindow window{{(folder.path() / "wide.rle").string(), "--paused"}};
    const Report report = shown_at_rest(window);
    const double share = report.number("zoom") * 3e6 / static_cast<double>(window.control("View").width);
    EXPECT_NEAR(share, 0.8, 0.01);
    EXPECT_THAT(lit_pixels(window), testing::AllOf(testing::Ge(2), testing::Le(50)));
}

TEST(Outgrowing, PausesWithAMessageAndTheWorldCanBeSaved) {
    TestWindow window{{"builtin:glider", "--rule", "B1357/S1357", "--paused", "--engine", "cpu", "--memory", "1"}};
    window.click("World");
    window.enter("Generation", "100000");
    window.wait_for_part("notice", "Paused at generation");
    const Report stopped = at_rest(window);
    EXPECT_THAT(stopped.number("generation"), testing::AllOf(testing::Gt(0), testing::Lt(100'000)));
    window.click("Save");
    window.enter("File name", "grown");
    window.wait_for("title", "grown.rle");
    const Simulation saved = reference_world({.file = (window.home() / "grown.rle").string()});
    EXPECT_EQ(saved.generation(), stopped.number("generation"));
    EXPECT_EQ(saved.headcount().population, stopped.number("population"));
}

} // namespace
} // namespace lifebreak
