#include "testing/samples.hpp"
#include "ui/view/camera.hpp"
#include "ui/view/neighbour_copies.hpp"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <map>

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
            const Place held = camera.place_at(anchor + 0.5);
            camera.zoom(dice.between(-9, 8), anchor);
            while (camera.glide(0.016)) {
            }
            EXPECT_NEAR((camera.place_at(anchor + 0.5) - held).x, 0, 1e-3);
            EXPECT_NEAR((camera.place_at(anchor + 0.5) - held).y, 0, 1e-3);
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

TEST(Camera, AmongHexagonsAPixelBelongsToTheCellWithTheNearestMiddle) {
    Dice dice{6};
    Camera camera;
    const glm::dvec2 view{913, 617};
    camera.set_frame({{64, 64}, Edges::open()}, view, Lattice::hexagons);
    camera.set_scale(24);
    const auto middle = [&](Point cell) { return camera.pixel_of({cell, {0.5, 0.5}}); };
    for (const Point neighbour : {Point{1, 0}, {0, 1}, {1, 1}}) {
        EXPECT_NEAR(glm::length(middle(neighbour) - middle({})), 24 * hexagon_width, 1e-9);
    }
    for (int round = 0; round < 2000; ++round) {
        camera.pan({dice.between(-99, 99), dice.between(-99, 99)});
        const glm::dvec2 pixel{round % 2 == 0 ? dice.between(0, 912) : 912 * dice.between(0, 1), dice.between(0, 616)};
        const Point cell = camera.cell_at(pixel);
        ASSERT_TRUE(camera.framing().cells().contains(Rect::at(cell, {1, 1})));
        for (std::int64_t other = 0; other < 9; ++other) {
            ASSERT_LE(glm::length(middle(cell) - pixel - 0.5),
                      glm::length(middle(cell + Point{other % 3 - 1, other / 3 - 1}) - pixel - 0.5) + 1e-9);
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

const Space open_plane{{4096, 4096}, Edges::open()};

TEST(Camera, ZoomsInOnOneCellAtTheEndOfAVastPatternAndPansByOneCell) {
    for (const std::int64_t width : {std::int64_t{1'000'000'000'000'000}, 2 * max_coordinate}) {
        Camera camera;
        camera.set_frame(open_plane, {800, 600});
        const Rect pattern{-width / 2 + 2048, 7, width, 3};
        camera.fit(pattern);
        EXPECT_TRUE(camera.framing().cells().contains(pattern));
        EXPECT_LE(camera.framing().size.width, 802);

        const Place target = Place::middle_of({pattern.right() - 1, 8, 1, 1});
        for (int notch = 0; notch < 70; ++notch) {
            camera.zoom(1, camera.pixel_of(target));
            while (camera.glide(0.016)) {
            }
            // A pixel's worth of error doubles with each notch, so the user keeps aiming.
            camera.pan(glm::dvec2{400, 300} - camera.pixel_of(target));
        }
        ASSERT_EQ(camera.scale(), max_pixels_per_cell);
        EXPECT_EQ(camera.cell_at({400, 300}), target.cell);
        for (int pixel = 0; pixel < 64; ++pixel) {
            camera.pan({1, 0});
        }
        EXPECT_EQ(camera.cell_at({400, 300}), (target.cell - Point{1, 0}));
    }
}

TEST(Camera, GoingAllTheWayOutAndBackKeepsTheCell) {
    Camera camera;
    camera.set_frame(open_plane, {800, 600});
    camera.look_at({{123'456'789'012'345'678, -5}});
    const Point cell = camera.cell_at({333, 222});
    for (const int levels : {-40, 40}) {
        camera.zoom(levels, {333, 222});
        while (camera.glide(0.016)) {
        }
    }
    EXPECT_EQ(camera.cell_at({333, 222}), cell);
}

TEST(Camera, StaysOverAWorldThatIsNoTorus) {
    for (const Space& space : {open_plane, Space{{100, 80}, Edges::dead()}}) {
        Camera camera;
        camera.set_frame(space, {3000, 20});
        camera.set_scale(0);
        for (const double way : {1e9, -1e9, -1e9}) {
            camera.pan({way, -way});
            EXPECT_TRUE(space.extent().contains(Rect::at(camera.centre().cell, {1, 1})));
            EXPECT_FALSE(camera.framing().cells().empty());
        }
    }
}

TEST(Camera, FollowingKeepsAPatternInViewAndRestsWhileItOnlyWobbles) {
    Dice dice{8};
    Camera camera;
    const glm::dvec2 view{800, 600};
    camera.set_frame(open_plane, view);
    for (int round = 0; round < 200; ++round) {
        const auto any_length = [&] { return std::int64_t{dice.between(1, 9)} << dice.between(0, 50); };
        const std::int64_t offset = any_length();
        const Rect pattern{offset - any_length(), -any_length(), any_length(), any_length()};
        camera.follow(pattern, 12);
        ASSERT_TRUE(camera.framing().cells().contains(pattern)) << pattern;
        while (camera.glide(0.016)) {
            camera.follow(pattern, 12);
        }
        const glm::dvec2 share = glm::dvec2{pattern.width, pattern.height} * camera.scale() / view;
        EXPECT_TRUE(std::max(share.x, share.y) > 0.19 || camera.scale() >= 8) << pattern;
    }
    camera.fit({0, 0, 15, 15});
    camera.set_scale(12);
    const Place before = camera.centre();
    camera.follow({1, 0, 13, 17}, 12);
    EXPECT_EQ(camera.centre() - before, glm::dvec2{0});
    EXPECT_FALSE(camera.gliding());
}

TEST(NeighbourCopies, ShowTheCellThatEachPlacePastAnEdgeStandsFor) {
    for (const std::string_view spelling : {"p6,4", "t6+2,4", "t6,4-1", "k6*,4", "k6*+1,4", "k6,4*+1", "c6,4", "s5"}) {
        const Topology topology = parse_topology(spelling);
        const Space space{{topology.width, topology.height}, topology.edges};
        std::map<std::pair<std::int64_t, std::int64_t>, Point> drawn;
        for (const NeighbourCopy& copy : neighbour_copies(space)) {
            for (std::int64_t index = 0; index < space.size().area(); ++index) {
                const Point cell{index % topology.width, index / topology.width};
                const Rect place = copy.place_of(Rect::at(cell, {1, 1}));
                EXPECT_TRUE(drawn.emplace(std::pair{place.x, place.y}, cell).second) << spelling;
            }
        }
        for (std::int64_t y = -3; y < topology.height + 3; ++y) {
            for (std::int64_t x = -3; x < topology.width + 3; ++x) {
                const auto shown = drawn.contains({x, y}) ? std::optional{drawn.at({x, y})} : std::nullopt;
                EXPECT_EQ(shown, space.extent().contains({x, y, 1, 1}) ? std::nullopt : space.cell_at({x, y}))
                    << spelling << " at " << x << ", " << y;
            }
        }
    }
    EXPECT_EQ(neighbour_copies({{6, 4}, {Join::plain, Join::open}}).size(), 2);
    EXPECT_EQ(neighbour_copies(open_plane).size(), 0);
}

} // namespace
} // namespace lifebreak
