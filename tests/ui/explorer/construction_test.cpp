#include "patterns/pattern.hpp"
#include "testing/samples.hpp"
#include "testing/window/explorer.hpp"

#include <cmath>
#include <numbers>

namespace lifebreak {
namespace {

Simulation saved_world(const TestWindow& window, const std::string& name) {
    window.press({"ctrl+shift+s"});
    window.enter("File name", name);
    window.wait_for("title", name);
    return reference_world({.file = window.home() / name});
}

Grid saved_cells(const TestWindow& window, const std::string& name) {
    const Simulation world = saved_world(window, name);
    return world.read(world.census().bounds);
}

TEST(Construction, AGunGetsAnEaterByPasteRotateAndNudge) {
    TestWindow window{{"--paused", "--soup", "0", "--size", "80"}};
    const Report view = at_rest(window);
    const auto paste_at = [&](const std::string& text, Point cell, const std::vector<std::string>& keys) {
        window.set_clipboard(text);
        window.move_to(pixel_of(view, cell));
        window.press({"ctrl+v"});
        window.wait_for("held", "the clipboard");
        window.press(keys);
        window.wait_for("held", "");
    };
    // The gun's top left is at (-28, -14), and the eater belongs 29 columns right of that and 16 rows down.
    paste_at(
        "x=36,y=9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
        {-10, -10}, {"shift+Return"});
    paste_at("x=4,y=4\no$3o$3bo$2b2o!", {16, 7}, {"greater", "Left", "Up", "shift+Return"});
    window.press({"s"});
    window.drag(pixel_of(view, {11, 2}), pixel_of(view, {19, 10}));
    window.press({"shift+s", "greater", "shift+Left", "Left"});
    EXPECT_EQ(at_rest(window)["selection"], "4x4");
    window.drag(pixel_of(view, {3, 5}), pixel_of(view, {2, 3}));

    Simulation built = saved_world(window, "gun.rle");
    EXPECT_EQ(built.read(Rect::at(built.space().origin() + Point{1, 2}, {4, 4})), cells_from("oo../o.../.ooo/...o"));
    built.step(120);
    const Census settled = built.census();
    built.step(30);
    EXPECT_EQ(built.census(), settled);
    EXPECT_GT(settled.population, 43);
}

TEST(Construction, ShapesFillsAndStampsUseTheChosenState) {
    TestWindow window{{"--paused", "--soup", "0", "--size", "40", "--rule", "23/3/4"}};
    const Report view = at_rest(window);
    window.click("Rectangle");
    window.drag(pixel_of(view, {0, 0}), pixel_of(view, {4, 3}));
    window.click("State 2");
    window.click("Line");
    window.drag(pixel_of(view, {1, 1}), pixel_of(view, {2, 2}));
    window.press({"b", "3"});
    window.click(pixel_of(view, {3, 1}));
    window.press({"p"});
    window.click(pixel_of(view, {1, 1}));
    window.wait_for("brush state", "2");
    const Grid drawn = cells_from("ooooo/o233o/o.23o/ooooo");
    EXPECT_EQ(saved_cells(window, "drawn.rle"), drawn);

    window.press({"ctrl+a", "ctrl+c"});
    window.wait_for_part("notice", "Copied 5x4");
    window.click("Library");
    window.enter("Stamp name", "100% {mine}");
    window.click("100% {mine}");
    window.click("Xor");
    window.click(pixel_of(view, {2, 2}));
    EXPECT_EQ(at_rest(window)["population"], "0");
    const std::filesystem::path stamps = window.home() / ".local/share/lifebreak/stamps";
    EXPECT_EQ(load_pattern(stamps / "100% {mine}.rle").cells, drawn);
    window.click("Remove 100% {mine}");
    window.wait_for_part("notice", "removed");
    EXPECT_EQ(load_pattern(stamps / "removed/100% {mine} 1.rle").cells, drawn);
}

TEST(Construction, EveryTenthGridLineIsBoldAndTrailsHideUnderATool) {
    TestWindow window{{"--paused", "--soup", "0", "--size", "40"}};
    const Report view = at_rest(window);
    const auto line_left_of = [&](std::int64_t x) {
        const Point from = pixel_of(view, {x - 1, 5});
        return std::ranges::max(window.screen().within(Rect::at(from, {pixel_of(view, {x, 5}).x - from.x, 1})));
    };
    EXPECT_EQ(line_left_of(-10), line_left_of(10));
    EXPECT_EQ(line_left_of(9), line_left_of(5));
    EXPECT_GT(line_left_of(10), line_left_of(9));

    window.press({"d"});
    window.click(pixel_of(view, {3, 3}));
    window.press({"h"});
    at_rest(window);
    window.press({"space"});
    window.move_to(pixel_of(view, {-5, -5}));
    const auto has_trail = [&] {
        at_rest(window);
        return window.screen().at(pixel_of(view, {3, 3})) != window.screen().at(pixel_of(view, {5, 3}));
    };
    EXPECT_TRUE(has_trail());
    window.press({"d"});
    EXPECT_FALSE(has_trail());
}

TEST(Hexagons, AreDrawnAndDrawnOn) {
    TestWindow window{{"--paused", "--soup", "0", "--size", "12", "--rule", "B2/S34H"}};
    window.press({"d", "l"});
    const Report view = at_rest(window);
    EXPECT_EQ(view["lattice"], "hexagons");
    const double width = view.number("zoom") * 2 / std::numbers::sqrt3;
    const Point first =
        middle_of(*view.control("View")) + Point{std::llround(width / 4), std::llround(view.number("zoom") / 2)};
    const auto pixel_towards = [&](int degrees, double cells) {
        const double angle = degrees * std::numbers::pi / 180;
        return first +
               Point{std::llround(cells * width * std::cos(angle)), std::llround(cells * width * std::sin(angle))};
    };
    window.click(first);
    window.move_to(pixel_towards(0, 4));
    at_rest(window);
    const Screen screen = window.screen();
    // It reaches further towards its six corners than towards its sides.
    for (int degrees = 0; degrees < 360; degrees += 30) {
        EXPECT_EQ(screen.at(pixel_towards(degrees, 0.535)) == screen.at(first), degrees % 60 != 0) << degrees;
    }
    for (int degrees = 0; degrees < 360; degrees += 60) {
        window.click(pixel_towards(degrees, 0.56));
    }
    EXPECT_EQ(saved_cells(window, "flower.rle"), cells_from("oo./ooo/.oo"));

    window.click("Look");
    window.click("Hexagons");
    window.wait_for("lattice", "squares");
}

} // namespace
} // namespace lifebreak
