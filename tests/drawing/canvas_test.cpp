#include "drawing/canvas.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace lifebreak {
namespace {

constexpr Rgb white = 0xffffff;

/// The smallest rectangle that holds every pixel that is not black.
Rect inked_part(const Canvas& canvas) {
    Point low{canvas.size().width, canvas.size().height};
    Point high;
    for (std::int64_t y = 0; y < canvas.size().height; ++y) {
        for (std::int64_t x = 0; x < canvas.size().width; ++x) {
            if (canvas.at({x, y}) != 0) {
                low = {std::min(low.x, x), std::min(low.y, y)};
                high = {std::max(high.x, x + 1), std::max(high.y, y + 1)};
            }
        }
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Canvas written(std::string_view text, Rect box, Alignment alignment = Alignment::left) {
    Canvas canvas{{200, 60}, 0};
    canvas.write(box, text, FontFace{FontWeight::regular, 20}, white, alignment);
    return canvas;
}

TEST(Canvas, KeepsRedGreenAndBlueInRowsFromTheTop) {
    Canvas canvas{{2, 2}, 0x010203};
    canvas.fill({1, 0, 1, 1}, 0x0a0b0c);
    EXPECT_THAT(std::vector(canvas.rgb().begin(), canvas.rgb().end()),
                testing::ElementsAre(1, 2, 3, 10, 11, 12, 1, 2, 3, 1, 2, 3));
}

TEST(Canvas, ClipsWhatFallsOutside) {
    Canvas canvas{{10, 10}, 0};
    canvas.fill({7, -5, 50, 8}, white);
    canvas.fill({20, 20, 5, 5}, white);
    canvas.fill_rounded({-30, 4, 20, 20}, 5, white);
    EXPECT_EQ(inked_part(canvas), (Rect{7, 0, 3, 3}));
    EXPECT_GT(inked_part(written("HHHH", {180, 45, 100, 30})).x, 179) << "text must not wrap to the next row";
}

TEST(Canvas, RoundsAndSmoothsCorners) {
    Canvas canvas{{30, 30}, 0};
    canvas.fill_rounded({5, 5, 20, 20}, 8, white);
    EXPECT_EQ(inked_part(canvas), (Rect{5, 5, 20, 20}));
    for (const Point corner : {Point{5, 5}, {24, 5}, {5, 24}, {24, 24}}) {
        EXPECT_EQ(canvas.at(corner), 0);
    }
    EXPECT_EQ(canvas.at({9, 9}), white);
    EXPECT_THAT(canvas.at({7, 7}), testing::AllOf(testing::Gt(0), testing::Lt(white)));
}

TEST(Canvas, AlignsTextInItsBox) {
    const Rect box{20, 10, 160, 40};
    const Rect left = inked_part(written("HH", box));
    const Rect centre = inked_part(written("HH", box, Alignment::centre));
    const Rect right = inked_part(written("HH", box, Alignment::right));
    EXPECT_LE(std::abs(left.x - 20), 3);
    EXPECT_LE(std::abs(centre.x + centre.width / 2 - 100), 2);
    EXPECT_LE(std::abs(right.x + right.width - 180), 3);
    EXPECT_LE(std::abs(left.y + left.height / 2 - 30), 1);
}

TEST(Canvas, AntialiasesTextAndKeepsItInsideItsBox) {
    const Canvas canvas = written("Some words that are far too many", {20, 10, 100, 40});
    EXPECT_GT(std::set(canvas.rgb().begin(), canvas.rgb().end()).size(), 20);
    const Rect ink = inked_part(canvas);
    EXPECT_THAT(ink.x + ink.width, testing::AllOf(testing::Gt(100), testing::Le(120)));
}

} // namespace
} // namespace lifebreak
