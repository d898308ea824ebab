#include "testing/samples.hpp"
#include "ui/view/camera.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

TEST(Camera, AnyZoomHoldsItsAnchorAndItsPictureCoversTheView) {
    Dice dice{5};
    for (const Size world : {Size{1, 1}, {100, 37}, {65536, 65536}, {max_world_side, 3}}) {
        Camera camera;
        const glm::dvec2 view{913, 617};
        camera.set_frame(world, view);
        for (int round = 0; round < 100; ++round) {
            const glm::dvec2 anchor{dice.between(0, 912), dice.between(0, 616)};
            camera.pan({dice.between(-500, 500), dice.between(-500, 500)});
            const glm::dvec2 held = camera.place_at(anchor + 0.5);
            camera.zoom(dice.between(-9, 8), anchor);
            while (camera.glide(0.016)) {
            }
            EXPECT_NEAR(camera.place_at(anchor + 0.5).x, held.x, 1e-3);
            EXPECT_NEAR(camera.place_at(anchor + 0.5).y, held.y, 1e-3);
            EXPECT_LE(camera.scale(), max_pixels_per_cell);

            const Framing framing = camera.framing();
            const Point last = camera.cell_at(view - 1.0);
            EXPECT_LE(framing.corner.x, camera.cell_at({0, 0}).x);
            EXPECT_LE(framing.corner.y, camera.cell_at({0, 0}).y);
            EXPECT_GT(framing.corner.x + framing.size.width * framing.block, last.x);
            EXPECT_GT(framing.corner.y + framing.size.height * framing.block, last.y);
            EXPECT_LT(framing.size.width, view.x + 40);
        }
    }
}

TEST(Camera, FitShowsAllOfARegionInWholePixels) {
    Camera camera;
    camera.set_frame({4096, 4096}, {800, 600});
    camera.fit({10, 20, 36, 9});
    EXPECT_EQ(camera.scale(), 17);
    EXPECT_EQ(camera.cell_at({400, 300}), (Point{28, 24}));
    camera.fit(Rect::all_of({4096, 4096}));
    EXPECT_EQ(camera.scale(), 600.0 / 4096);
}

} // namespace
} // namespace lifebreak
