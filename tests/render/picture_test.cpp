#include "cpu/reference_engine.hpp"
#include "gpu/gpu_engine.hpp"
#include "render/live_cells.hpp"
#include "rules/notation.hpp"
#include "testing/gpu/test_device.hpp"
#include "testing/samples.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace lifebreak {
namespace {

constexpr std::uint64_t no_budget = std::uint64_t{1} << 40;
/// Brighter is always more.
constexpr CellColours greys{.live = 0xffffff, .dead = 0x000000, .warm = 0xc0c0c0, .cool = 0x606060};

/// A world and what the drawing thread would see of it.
struct Stage {
    Stage(const EngineFactory& make_engine, const Grid& start, const Rule& rule = {})
        : world{make_engine, start.size(), rule} {
        world.write({}, start);
        cells.publish(world, {});
    }

    /// The red of each pixel.
    std::vector<int> paint(Picture& picture, const Framing& framing, bool trails = false) const {
        cells.with_scene(Pane::view, [&](const Scene& scene) {
            picture.paint(scene, framing, {greys, trails ? 0.9F : 0});
        });
        std::vector<std::array<std::uint8_t, 4>> pixels(picture.framing().size.area());
        vulkan::download(*test_device(), picture.pixels(), std::as_writable_bytes(std::span{pixels}));
        std::vector<int> reds(pixels.size());
        std::ranges::transform(pixels, reds.begin(), [](const auto& pixel) { return pixel[0]; });
        return reds;
    }

    Simulation world;
    LiveCells cells{test_device()};
};

State state_round_the_torus(const Grid& cells, Point cell) {
    return cells.at({wrapped(cell.x, cells.size().width), wrapped(cell.y, cells.size().height)});
}

int occupied_in_block(const Grid& cells, Point corner, std::int64_t block) {
    int count = 0;
    for (std::int64_t index = 0; index < block * block; ++index) {
        count += state_round_the_torus(cells, {corner.x + index % block, corner.y + index / block}) != 0 ? 1 : 0;
    }
    return count;
}

TEST(Picture, AnExcerptShowsExactlyTheOccupiedBlocksAtAnyZoom) {
    Dice dice{2};
    Stage stage{make_reference_engine, Grid{{1, 1}}};
    stage.world = Simulation{make_reference_engine, {{64, 64}, Edges::open()}, {}};
    Picture picture{*test_device(), no_budget};
    for (const std::int64_t block : {1, 2, 4, 8, 32, 64, 1 << 22}) {
        const Framing framing{{-96 * block, -31 * block}, block, {150, 70}};
        stage.world.fill(stage.world.space().extent(), Soup::empty());
        std::set<std::int64_t> lit;
        for (int cell = 0; cell < 30; ++cell) {
            const Point pixel{dice.between(0, 149), dice.between(0, 69)};
            const Point within{dice.between(0, static_cast<int>(block) - 1),
                               dice.between(0, static_cast<int>(block) - 1)};
            stage.world.write(framing.corner + Point{pixel.x * block, pixel.y * block} + within, cells_from("o"));
            lit.insert(pixel.y * 150 + pixel.x);
        }
        stage.cells.publish(stage.world, {});
        // The picture is a little to one side of the sight, as during a pan.
        stage.cells.watch(Pane::view, {{framing.corner + Point{32 * block, -5 * block}, block, framing.size}});
        ASSERT_TRUE(stage.cells.catch_up(stage.world).shows_more);
        const std::vector<int> reds = stage.paint(picture, framing);
        for (std::int64_t index = 0; index < framing.size.area(); ++index) {
            ASSERT_TRUE(lit.contains(index) ? reds[index] > 96 : reds[index] == 0) << block << " " << index;
        }
        EXPECT_FALSE(stage.cells.catch_up(stage.world).shows_more);
    }
}

TEST(Picture, AnExcerptThatFollowsHoldsCellsThatHaveLeftTheSight) {
    Simulation world{make_reference_engine, {{64, 64}, Edges::open()}, {}};
    world.write({-900'000, 5'000'000}, cells_from("o"));
    world.write({-800'000, 5'000'000}, cells_from("o"));
    int calls = 0;
    LiveCells cells{test_device(), [&] { ++calls; }};
    cells.publish(world, {});
    for (int frame = 0; frame < 3; ++frame) {
        cells.watch(Pane::view, {.framing = {{}, 1, {300, 200}}, .follows = true});
        EXPECT_EQ(cells.catch_up(world).shows_more, frame == 0);
    }
    EXPECT_EQ(calls, 1);
    Excerpt excerpt;
    cells.with_scene(Pane::view, [&](const Scene& scene) { excerpt = scene.excerpt.value(); });
    EXPECT_EQ(excerpt.bounds, world.census().bounds);
    EXPECT_TRUE(excerpt.framing.cells().contains(world.census().bounds));
}

TEST(Picture, EachStateHasAColourOfItsOwnOnAnyEngineAndOverAnyEdge) {
    Dice dice{1};
    Picture picture{*test_device(), no_budget};
    for (const EngineFactory& engines :
         {gpu_engines(test_device(), {.band_bytes = 64}), EngineFactory{make_reference_engine}}) {
        for (const auto& [size, states] : {std::pair{Size{70, 45}, 2}, {{1, 1}, 2}, {{31, 3}, 3}, {{64, 9}, 21}}) {
            const Grid cells = random_cells(size, states, dice);
            const Framing framing{{dice.between(-200, 200), dice.between(-200, 200)}, 1, {101, 50}};
            const std::vector<int> reds = Stage{engines, cells, CountingRule{.states = states}}.paint(picture, framing);
            std::map<int, int> red_of_state{{0, 0}, {1, 255}};
            for (std::int64_t index = 0; index < framing.size.area(); ++index) {
                const State state =
                    state_round_the_torus(cells, {framing.corner.x + index % 101, framing.corner.y + index / 101});
                ASSERT_EQ(reds[index], red_of_state.emplace(state, reds[index]).first->second) << size << " " << index;
            }
            std::set<int> distinct;
            for (const auto& [state, red] : red_of_state) {
                EXPECT_TRUE(distinct.insert(red).second) << "state " << state;
            }
        }
    }
}

TEST(Picture, AGpusKernelPaintsTheSamePixelsAsACpus) {
    Dice dice{9};
    const Grid cells = random_cells({333, 150}, 5, dice);
    const auto pixels_on = [&](const vulkan::Device& device, std::int64_t block) {
        const DeviceGrid grid{device, cells.size(), cells.planes()};
        CellOperations{device}.write(grid, {}, cells, Blend::replace);
        Picture picture{device, no_budget};
        picture.paint({grid, 5}, {{-37, 140}, block, {101, 13}}, {greys, 0.9F});
        std::vector<Word> pixels(picture.framing().size.area());
        vulkan::download(device, picture.pixels(), std::as_writable_bytes(std::span{pixels}));
        return pixels;
    };
    const auto hardware = posing_as_hardware();
    for (std::int64_t block = 1; block <= 64; block *= 2) {
        EXPECT_EQ(pixels_on(*hardware, block), pixels_on(*test_device(), block)) << block;
    }
}

TEST(Picture, APaletteColoursEachCellAndEachBlockAtAnyZoomInAnyWorld) {
    Dice dice{3};
    Shading shading{.colours = greys, .palette = {0}};
    for (Rgb state = 1; state < 200; ++state) {
        shading.palette.push_back((state + 50) << 16 | 0x4000);
    }
    const auto reds_of = [&](const Stage& stage, const Framing& framing) {
        Picture picture{*test_device(), no_budget};
        stage.cells.with_scene(Pane::view, [&](const Scene& scene) { picture.paint(scene, framing, shading); });
        std::vector<Word> pixels(framing.size.area());
        vulkan::download(*test_device(), picture.pixels(), std::as_writable_bytes(std::span{pixels}));
        std::ranges::transform(pixels, pixels.begin(), [](Word pixel) { return pixel & 0xff; });
        return pixels;
    };
    const Grid states = random_cells({21, 3}, 200, dice);
    for (const Edges edges : {Edges::torus(), Edges::open()}) {
        for (std::int64_t block = 1; block <= 64; block *= 2) {
            Grid cells{{21 * block, 3 * block}, states.planes()};
            for (std::int64_t index = 0; index < cells.size().area(); ++index) {
                const Point cell{index % cells.size().width, index / cells.size().width};
                cells.set(cell, states.at({cell.x / block, cell.y / block}));
            }
            Stage stage{make_reference_engine, Grid{{1, 1}}};
            stage.world = Simulation{make_reference_engine, {cells.size(), edges}, CountingRule{.states = 200}};
            stage.world.write({}, cells);
            const Framing framing{{}, block, states.size()};
            stage.cells.publish(stage.world, {});
            stage.cells.watch(Pane::view, {framing});
            stage.cells.catch_up(stage.world);
            const std::vector<Word> reds = reds_of(stage, framing);
            for (std::int64_t index = 0; index < framing.size.area(); ++index) {
                ASSERT_EQ(reds[index], shading.palette[states.at({index % 21, index / 21})] >> 16)
                    << block << " " << index;
            }
        }
    }
    // Of two states in a block, the one that stands out counts for more.
    shading.palette = {0, 0x200000, 0xffffff};
    EXPECT_GT(reds_of({make_reference_engine, cells_from("oo/o2"), CountingRule{.states = 3}}, {{}, 2, {1, 1}}).at(0),
              200);
}

TEST(Picture, AShadeDependsOnlyOnTheCellsInItsBlockAndRisesWithThem) {
    Dice dice{2};
    Picture picture{*test_device(), no_budget};
    for (const int states : {2, 4}) {
        const Grid cells = random_cells({333, 150}, states, dice);
        const Stage stage{gpu_engines(test_device()), cells, CountingRule{.states = states}};
        for (std::int64_t block = 2; block <= 128; block *= 2) {
            const Framing framing{{-37, 140}, block, {400 / block, 256 / block}};
            const std::vector<int> reds = stage.paint(picture, framing);
            std::map<int, int> red_of_count;
            for (std::int64_t index = 0; index < framing.size.area(); ++index) {
                const Point corner{-37 + index % framing.size.width * block, 140 + index / framing.size.width * block};
                ASSERT_EQ(reds[index],
                          red_of_count.emplace(occupied_in_block(cells, corner, block), reds[index]).first->second)
                    << "block " << block << " pixel " << index;
            }
            EXPECT_TRUE(std::ranges::is_sorted(red_of_count, {}, [](const auto& pair) { return pair.second; }))
                << block;
            EXPECT_GT(red_of_count.rbegin()->second, block < 64 ? red_of_count.begin()->second : 0) << block;
        }
    }
}

TEST(Picture, ALoneCellInAHugeWorldComesOutBrightEvenOnASmallBudget) {
    Grid cells{{4096, 4096}};
    cells.set({2077, 1301}, 1);
    Stage stage{gpu_engines(test_device()), cells};
    stage.cells.set_density(1.0 / 4096 / 4096);
    Picture picture{*test_device(), 50'000};
    const Framing framing{{}, 64, {64, 64}};
    std::vector<int> reds = stage.paint(picture, framing);
    EXPECT_EQ(std::ranges::max(reds), 0) << "the first look is only a sample";
    int paints = 1;
    for (; !picture.finished() && paints < 100; ++paints) {
        reds = stage.paint(picture, framing);
    }
    EXPECT_LT(paints, 20);
    EXPECT_GT(reds[1301 / 64 * 64 + 2077 / 64], 200);
    EXPECT_EQ(std::ranges::count(reds, 0), 64 * 64 - 1);
}

TEST(Picture, ATrailFadesWithGenerationsAndStaysWithItsCell) {
    Stage stage{gpu_engines(test_device()), cells_from("......../...o..../........"), parse_rule("B/S")};
    Picture picture{*test_device(), no_budget};
    const Framing framing{{}, 1, {8, 3}};
    const auto step_and_paint = [&] {
        stage.world.step(1);
        stage.cells.publish(stage.world, {});
        return stage.paint(picture, framing, true).at(8 + 3);
    };
    EXPECT_EQ(stage.paint(picture, framing, true).at(8 + 3), 255);
    const int first = step_and_paint();
    const int second = step_and_paint();
    EXPECT_LT(first, 255);
    EXPECT_LT(second, first);
    EXPECT_GT(second, 0);

    EXPECT_EQ(stage.paint(picture, {{2, 1}, 1, {3, 1}}, true), (std::vector{0, second, 0}));
    EXPECT_EQ(stage.paint(picture, {{-100, 0}, 1, {200, 2}}, true).at(200 + 103), second);
    EXPECT_EQ(std::ranges::max(stage.paint(picture, framing, false)), 0);
}

TEST(LiveCells, HiddenStepsStayUnseenUntilTheyArePublished) {
    Stage stage{gpu_engines(test_device()), cells_from("..../...."), parse_rule("B0/S")};
    stage.cells.publish(stage.world, {.hide_steps = true});
    stage.world.step(1);
    Picture picture{*test_device(), no_budget};
    EXPECT_THAT(stage.paint(picture, {{}, 1, {4, 2}}), testing::Each(0));
    stage.cells.publish(stage.world, {.hide_steps = true});
    EXPECT_THAT(stage.paint(picture, {{}, 1, {4, 2}}), testing::Each(255));
}

} // namespace
} // namespace lifebreak
