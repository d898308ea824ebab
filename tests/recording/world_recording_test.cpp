#include "cpu/reference_engine.hpp"
#include "engines/engine_choice.hpp"
#include "patterns/open_world.hpp"
#include "recording/cell_painter.hpp"
#include "recording/indexed_colours.hpp"
#include "recording/world_recording.hpp"
#include "render/live_cells.hpp"
#include "rules/notation.hpp"
#include "testing/errors.hpp"
#include "testing/gpu/test_device.hpp"
#include "testing/pictures/decoding.hpp"
#include "testing/samples.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

class Recording : public testing::Test {
protected:
    [[nodiscard]] Simulation world_of(const WorldRequest& request) const {
        return open_world(request, engines).simulation;
    }

    Recorded record(const WorldRequest& world, RecordingRequest request,
                    const RecordingProgress::Listener& listener = {}) const {
        request.output = folder.path() / request.output;
        return record_world(world_of(world), engines, request, RecordingProgress{listener});
    }

    [[nodiscard]] std::vector<DecodedFrame> frames_of(const WorldRequest& world, RecordingRequest request) const {
        request.output = "out.gif";
        record(world, request);
        return decode_gif(folder / "out.gif").frames;
    }

    ScratchFolder folder;
    EngineFactory engines = engine_factory({.kind = EngineKind::cpu});
    CellColours theme = themes().front().colours;
};

TEST_F(Recording, FramesAreTheGenerationsOnEverySurface) {
    const Rect crop{-30, -9, 61, 37};
    for (const char* surface : {":T23,17", ":P23,17", ":K23*,17", ":C23,17", ":S17", ":T0,17", ":T23+3,17"}) {
        SCOPED_TRACE(surface);
        const WorldRequest request{.rule = std::string{"B3/S23"} + surface, .soup = 0.4, .default_size = {23, 17}};
        const auto frames =
            frames_of(request, {.start = 2, .generations = 13, .every = 3, .scale = Scale{3}, .crop = crop});
        ASSERT_EQ(frames.size(), 5);
        Simulation world = open_world(request, make_reference_engine).simulation;
        world.step(2);
        for (const DecodedFrame& frame : frames) {
            Grid expected{crop.size()};
            for (std::int64_t index = 0; index < crop.size().area(); ++index) {
                const Point place{index % crop.width, index / crop.width};
                const Rect cell = Rect::at(place + crop.corner() + world.space().origin(), {1, 1});
                if (world.space().is_torus() || world.space().extent().contains(cell)) {
                    expected.set(place, world.read(cell).at({}));
                }
            }
            EXPECT_EQ(frame.cells_of(theme.live, 3), expected);
            world.step(3);
        }
    }
}

TEST_F(Recording, EveryEngineGivesTheSameFile) {
    std::vector<std::string> files;
    for (const EngineKind kind : {EngineKind::reference, EngineKind::cpu, EngineKind::gpu, EngineKind::hashlife}) {
        engines = engine_factory({.kind = kind, .tuning_seconds = 0});
        record({.file = "builtin:r-pentomino"},
               {.output = "out.gif", .generations = 60, .every = 5, .scale = Scale{2}});
        files.push_back(contents_of(folder / "out.gif"));
    }
    EXPECT_THAT(files, testing::Each(files.front()));
}

TEST_F(Recording, AnAutomaticCropHoldsEveryFrame) {
    Simulation world = world_of({.file = "builtin:r-pentomino"});
    for (const DecodedFrame& frame :
         frames_of({.file = "builtin:r-pentomino"}, {.generations = 300, .every = 20, .scale = Scale{}})) {
        EXPECT_EQ(std::ranges::count(frame.pixels, theme.live), world.census().population);
        world.step(20);
    }
}

TEST_F(Recording, CellsHaveTheColoursThatTheWindowGivesThem) {
    for (const char* rule : {"B3/S23", "B2/S/C7", "WireWorld", "LifeHistory"}) {
        for (const std::int64_t block : {1, 2, 8}) {
            SCOPED_TRACE(testing::Message{} << rule << " in blocks of " << block);
            Simulation world = world_of({.rule = rule, .size = Size{64, 48}, .soup = 0.4});
            const Framing framing{{-8, 16}, block, {72 / block, 40 / block}};
            const Shading shading = shading_for(world.rule(), theme, 0.9F);
            ShadedCells shaded{world, framing.size, block, shading};
            LiveCells cells{test_device()};
            Picture picture{*test_device(), std::uint64_t{1} << 40};
            for (int generation = 0; generation < 8; ++generation) {
                world.step(1);
                const Census census = world.census();
                cells.publish(world, {.animating = false});
                cells.set_density(
                    std::max(static_cast<double>(census.population) / static_cast<double>(census.bounds.size().area()),
                             0.25 / static_cast<double>(block * block)));
                cells.with_scene(Pane::view, [&](const Scene& scene) { picture.paint(scene, framing, shading); });
                shaded.look(framing.corner);
            }
            std::vector<std::uint32_t> pixels(framing.size.area());
            vulkan::download(*test_device(), picture.pixels(), std::as_writable_bytes(std::span{pixels}));
            const std::span colours = shaded.rows(0, framing.size.height);
            double worst = 0;
            for (std::size_t index = 0; index < pixels.size(); ++index) {
                worst = std::max(worst, contrast(colours[index], packed_colour(pixels[index] & 0xffffff, 0)));
            }
            // The window's contrast moves in steps.
            EXPECT_LE(worst, block == 1 ? 0.01 : 0.04);
        }
    }
}

TEST_F(Recording, AHexagonTouchesItsSixNeighbours) {
    const WorldRequest request{.file = "ring", .text = "x=3,y=3,rule=B2/S34H\n2o$obo$b2o!"};
    const DecodedFrame frame = frames_of(request, {.generations = 0, .scale = Scale{20}}).front();
    const Point middle{frame.size.width / 2, frame.size.height / 2};
    EXPECT_EQ(frame.at(middle), theme.dead);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const double angle = degrees * std::numbers::pi / 180;
        const auto at = [&](double distance) {
            return frame.at(middle +
                            Point{std::llround(distance * std::cos(angle)), std::llround(distance * std::sin(angle))});
        };
        EXPECT_EQ(at(20), theme.live) << degrees;
        EXPECT_EQ(at(40), theme.dead) << degrees;
    }
}

TEST_F(Recording, ALoopHasNoSeamEvenInItsTrails) {
    for (const auto& [name, period] :
         {std::pair{"pulsar", 3}, {"glider", 4}, {"copperhead", 10}, {"gosper-glider-gun", 30}}) {
        SCOPED_TRACE(name);
        const WorldRequest request{.file = std::string{"builtin:"} + name};
        const Recorded recorded = record(request, {.output = "loop.gif", .scale = Scale{4}});
        EXPECT_EQ(recorded.period, period);
        const std::vector<DecodedFrame> frames = decode_gif(folder / "loop.gif").frames;
        ASSERT_EQ(frames.size(), period);

        // A step of one more than the period shows the same frames, if the camera keeps up exactly.
        const std::vector<DecodedFrame> quick =
            frames_of(request, {.every = period + 1, .scale = Scale{4}, .crop = recorded.crop, .trails = false});
        const std::vector<DecodedFrame> plain =
            frames_of(request, {.scale = Scale{4}, .crop = recorded.crop, .trails = false});
        EXPECT_EQ(quick, plain);

        // A trail that was still building up would be fainter behind the first frame than behind the last.
        for (std::size_t index = 0;
             index < frames.size() && name != std::string{"glider"} && name != std::string{"copperhead"}; ++index) {
            const auto later = frames_of(
                request, {.start = 60U * period + index, .generations = 0, .scale = Scale{4}, .crop = recorded.crop});
            EXPECT_TRUE(later.front() == frames[index]) << index;
        }
    }
}

TEST_F(Recording, ASpaceshipIsFollowedAtAnEvenPace) {
    const WorldRequest request{.file = "builtin:glider"};
    const Recorded recorded = record(request, {.output = "loop.gif", .scale = Scale{4}});
    const std::vector<DecodedFrame> frames = decode_gif(folder / "loop.gif").frames;
    // The same generations from a camera at rest, well after the trail has its full length.
    const Rect wide = recorded.crop->grown(30);
    const auto passing = frames_of(request, {.start = 80, .generations = 4, .scale = Scale{4}, .crop = wide});
    for (std::int64_t index = 0; index < 5; ++index) {
        const DecodedFrame& frame = frames.at(index % 4);
        const std::int64_t offset = 120 + 80 + index;
        for (std::int64_t pixel = 0; pixel < frame.size.area(); ++pixel) {
            const Point place{pixel % frame.size.width, pixel / frame.size.width};
            ASSERT_EQ(frame.at(place), passing.at(index).at(place + Point{offset, offset})) << index;
        }
    }
}

TEST_F(Recording, WhatWillNotRepeatHereIsNoLoop) {
    const Recorded recorded =
        record({.file = "builtin:glider", .size = Size{12, 12}, .edges = Edges::dead()}, {.output = "out.gif"});
    EXPECT_EQ(recorded.period, std::nullopt);
    EXPECT_EQ(recorded.frames, default_frames);
}

TEST_F(Recording, AGifKeepsARateThatIsNoWholeNumberOfHundredths) {
    record({.size = Size{8, 8}}, {.output = "out.gif", .generations = 59, .frames_a_second = 30});
    EXPECT_EQ(decode_gif(folder / "out.gif").hundredths_of_a_second, 200);
}

TEST_F(Recording, APictureIsTheLastFrame) {
    const WorldRequest request{.size = Size{70, 50}};
    record(request, {.output = "out.PNG", .generations = 55, .scale = Scale{7}, .grid = true});
    EXPECT_TRUE(decode_png(folder / "out.PNG") ==
                frames_of(request, {.generations = 55, .scale = Scale{7}, .grid = true}).back());
}

TEST_F(Recording, AFarLeapIsDrawnFromFarOut) {
    engines = engine_factory({.kind = EngineKind::hashlife});
    const Recorded recorded =
        record({.file = "builtin:gosper-glider-gun"}, {.output = "out.png", .generations = 1'000'000'000'000});
    const DecodedFrame frame = decode_png(folder / "out.png");
    EXPECT_GT(recorded.scale.block, 1 << 20);
    const auto lit = frame.size.area() - std::ranges::count(frame.pixels, theme.dead);
    EXPECT_THAT(lit, testing::AllOf(testing::Gt(frame.size.width * 9 / 10), testing::Lt(3 * frame.size.width)));
}

TEST_F(Recording, CancellingAtAnyMomentLeavesTheOldFile) {
    for (const char* name : {"old.gif", "old.png", "old.mp4", "old.webm"}) {
        for (int calls : {0, 3, 12}) {
            folder.write(name, "old");
            EXPECT_THROW(record({.size = Size{64, 256}}, {.output = name, .generations = 9, .scale = Scale{4}},
                                [&](std::string_view stage, double) {
                                    return stage == RecordingProgress::drawing && calls-- <= 0;
                                }),
                         RecordingCancelled);
            EXPECT_EQ(contents_of(folder / name), "old");
            std::filesystem::remove(folder / name);
            EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
        }
    }
}

TEST_F(Recording, WhatIsTooLargeIsRefused) {
    const auto refusal = [&](const RecordingRequest& request) {
        return error_of([&] { return record({.size = Size{64, 64}}, request); });
    };
    EXPECT_THAT(refusal({.output = "a.png", .scale = Scale{257}}), HasSubstr("at most 16384 pixels"));
    EXPECT_THAT(refusal({.output = "a.gif", .scale = Scale{129}}), HasSubstr("at most 8192 pixels"));
    EXPECT_THAT(refusal({.output = "a.gif", .generations = 1'000'000}), HasSubstr("at most 1,000,000 frames"));
    EXPECT_THAT(refusal({.output = "a.gif", .every = ~std::uint64_t{0}}), HasSubstr("last generation"));
    EXPECT_THAT(refusal({.output = "a.png", .crop = Rect{0, 0, max_coordinate, max_coordinate}}),
                HasSubstr("far more cells"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(IndexedColours, TheCommonColoursStayExactAmongTooMany) {
    Dice dice{1};
    std::vector<Rgb> pixels(1000, 0x123456);
    for (int index = 0; index < 3000; ++index) {
        pixels.push_back(dice.between(0, 0xffffff));
    }
    const IndexedColours indexed = index_colours(pixels);
    EXPECT_LE(indexed.palette.size(), 256);
    EXPECT_EQ(indexed.palette.at(indexed.pixels.front()), 0x123456);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        EXPECT_LT(contrast(indexed.palette.at(indexed.pixels[index]), pixels[index]), 0.2);
    }
}

TEST(RecordingOptions, ReadBackAsTheyAreWritten) {
    const CellColours own{.live = 0xff00, .dead = 1, .grid = 0xabcdef, .warm = 0x800000, .cool = 0};
    EXPECT_EQ(parse_theme(theme_text(own)), own);
    EXPECT_EQ(theme_text(parse_theme(" eMBER")), "Ember");
    EXPECT_EQ(to_string(parse_scale("1:64")), "1/64");
    EXPECT_EQ(parse_crop("-3, 4, 5,6"), (Rect{-3, 4, 5, 6}));
}

} // namespace
} // namespace lifebreak
