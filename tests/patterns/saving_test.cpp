#include "helpers.hpp"
#include "patterns/png.hpp"
#include "support/text.hpp"

#include <png.h>

namespace lifebreak {
namespace {

Simulation random_world(const Rule& rule, Dice& dice) {
    const Size size{dice.pick(std::array{1, 2, 31, 32, 33, 64, 97}), dice.between(1, 40)};
    Simulation world{make_reference_engine, size, rule};
    if (dice.chance(90)) {
        const Size patch{dice.between(1, static_cast<int>(size.width)), dice.between(1, static_cast<int>(size.height))};
        world.write({dice.between(0, 99), dice.between(0, 99)}, random_cells(patch, rule.states(), dice));
    }
    world.set_generation(dice.pick(std::to_array<std::uint64_t>({0, 7, std::uint64_t{1} << 63})));
    world.set_comments({"#N A {name}", "#O Someone", "#C", "#C   x = 1, y = 1 \xff!"});
    return world;
}

void expect_same_world(const Simulation& actual, const Simulation& expected) {
    EXPECT_EQ(actual.space(), expected.space());
    EXPECT_EQ(actual.rule(), expected.rule());
    EXPECT_EQ(actual.generation(), expected.generation());
    EXPECT_EQ(actual.comments(), expected.comments());
    EXPECT_EQ(actual.census(), expected.census());
}

/// The size and the first channel of each pixel.
std::pair<Size, std::vector<int>> decoded(const std::string& png) {
    png_image image{.version = PNG_IMAGE_VERSION};
    EXPECT_TRUE(png_image_begin_read_from_memory(&image, png.data(), png.size())) << image.message;
    const Size size{image.width, image.height};
    image.format = PNG_FORMAT_RGB;
    std::vector<std::uint8_t> rgb(3 * size.area());
    EXPECT_TRUE(png_image_finish_read(&image, nullptr, rgb.data(), 0, nullptr)) << image.message;
    std::vector<int> values(size.area());
    for (std::int64_t pixel = 0; pixel < size.area(); ++pixel) {
        values[pixel] = rgb[3 * pixel];
    }
    return {size, values};
}

TEST(Saving, AnyWorldReopensAsItWasAndRunsOnAlike) {
    Dice dice{2};
    for (int round = 0; round < 8; ++round) {
        for (const Family family : every_family) {
            for (const std::string_view name : {"w.rle", "w.rle.gz", "w.world", "w.cells", "w.mc"}) {
                const Rule any = random_rule(family, dice);
                const Rule rule = name == "w.cells" ? any.with_states(2) : any;
                if (name == "w.cells" && rule.states() > 2) {
                    continue;
                }
                Simulation world =
                    random_world(rule.get_if<TreeRule>() != nullptr ? rule : parse_rule(to_string(rule)), dice);
                SCOPED_TRACE(testing::Message{} << name << " " << rule << " " << world.size());
                OpenedWorld again = open_text(saved_as(world, name));
                EXPECT_THAT(again.warnings, testing::Each(HasSubstr("brings empty space to life")));
                expect_same_world(again.simulation, world);
                world.step(1);
                again.simulation.step(1);
                expect_same_world(again.simulation, world);
            }
        }
    }
}

TEST(Saving, EverySurfaceAndFrameSurvivesEveryFormat) {
    Dice dice{8};
    for (const std::string surface :
         {"p0,0", "p40,33", "p0,33", "t40,0", "t0,33", "t40+3,33", "k40*+1,33", "c40,33", "s40"}) {
        for (const std::string_view name : {"w.rle", "w.world", "w.cells", "w.mc", "w.mc.gz"}) {
            const Topology topology = parse_topology(surface);
            const Size size{topology.width != 0 ? topology.width : dice.pick(std::array{50, 4096}),
                            topology.height != 0 ? topology.height : dice.pick(std::array{77, 4096})};
            const Point shift{topology.width != 0 ? 0 : dice.pick(std::array{0, 12'345}), 0};
            const Rule rule = parse_rule(name == "w.cells" ? "B026/S1" : dice.pick(std::array{"B026/S1", "345/2/9"}));
            Simulation world{make_reference_engine, {size, topology.edges, origin_of(size) + shift}, rule};
            for (int patch = dice.between(0, 3); patch > 0; --patch) {
                world.write({dice.between(-70, 30), dice.between(-20, 20)},
                            random_cells({33, 20}, rule.states(), dice));
            }
            world.set_generation(7);
            world.set_comments({"#N A name", "#C Position: 1 2"});
            SCOPED_TRACE(testing::Message{} << name << " " << surface << " " << rule);
            OpenedWorld again = open_text(saved_as(world, name));
            EXPECT_THAT(again.warnings, IsEmpty());
            world.step(1);
            again.simulation.step(1);
            expect_same_world(again.simulation, world);
        }
    }
}

TEST(Saving, ThePlaneHasNoSuffixAndItsFrameIsNotedOnlyIfItIsUnusual) {
    const Simulation usual = open_text("#CXRLE Pos=-3,5\nbo$2bo$3o!").simulation;
    EXPECT_EQ(saved_as(usual, "w.rle"), "#CXRLE Pos=-3,5\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    EXPECT_EQ(saved_as(usual, "w.cells"), "!Rule: B3/S23\n!Position: -3 5\n.O.\n..O\nOOO\n");
    EXPECT_EQ(saved_as(usual, "w.mc"),
              "[M2] (Lifebreak)\n#R B3/S23\n$$$$......*$.......*$.....***$\n4 0 1 0 0\n5 0 0 2 0\n");
    const Simulation framed = open_text("3o!", {.size = Size{10, 7}, .edges = Edges::open()}).simulation;
    EXPECT_EQ(saved_as(framed, "w.rle"),
              "#CXRLE Pos=-1,0\n#C Lifebreak frame: -5 -3 10 7\nx = 3, y = 1, rule = B3/S23\n3o!\n");
}

TEST(Saving, FarApartCellsCostNothingForTheSpaceBetweenThem) {
    const std::string text = "#CXRLE Pos=-400000000,-400000000\nx = 800000002, y = 800000001, rule = B3/S23\n"
                             "2o800000000$800000000b2o!\n";
    const Simulation world = open_text(text).simulation;
    EXPECT_EQ(saved_as(world, "w.rle"), text);
    for (const char* name : {"w.world", "w.mc"}) {
        const std::string saved = saved_as(world, name);
        EXPECT_LT(saved.size(), 2000) << name;
        expect_same_world(open_text(saved).simulation, world);
    }
    EXPECT_THAT(error_of([&] { check_output(world, "w.cells"); }), HasSubstr("plaintext holds at most"));
    const auto [size, pixels] = decoded(saved_as(world, "w.png"));
    EXPECT_THAT(size.width, testing::AllOf(testing::Gt(2048), testing::Le(4097)));
    EXPECT_EQ(std::ranges::count(pixels, 255), 2);
}

TEST(Saving, APictureOfThePlaneShowsItsFrameGrownToHoldTheCells) {
    Simulation world{make_reference_engine, {{64, 2}, Edges::open()}, {}};
    world.write({-1, 1}, cells_from("o"));
    const auto [size, pixels] = decoded(saved_as(world, "w.png"));
    ASSERT_EQ(size, (Size{128, 2}));
    EXPECT_EQ(pixels[128 + 31], 255);
}

TEST(Saving, AWorldOfSeveralSlicesReopensAsItWas) {
    Dice dice{3};
    Simulation world{make_reference_engine, {40'000, 120}, parse_rule("/2/256")};
    ASSERT_GT(slices_of(Rect::all_of(world.size()), 8).size(), 1);
    world.write({39'950, 0}, random_cells({100, 120}, 256, dice));
    for (const char* name : {"w.rle", "w.world", "w.mc"}) {
        EXPECT_EQ(open_text(saved_as(world, name)).simulation.census(), world.census()) << name;
    }
}

TEST(Saving, RleIsWhatGollyWouldWrite) {
    Simulation world{make_reference_engine, {40, 9}, {}};
    world.write({1, 2}, cells_from(".o///oooooooooooo.o"));
    world.set_generation(12);
    world.set_comments({"#N Test"});
    EXPECT_EQ(saved_as(world, "w.RLE"),
              "#CXRLE Pos=-19,-2 Gen=12\n#N Test\nx = 14, y = 4, rule = B3/S23:T40,9\nbo3$12obo!\n");
    EXPECT_EQ(to_rle(cells_from("../.2o"), "/2/3"), "x = 3, y = 2, rule = /2/3\n$.BA!\n");
}

TEST(Saving, RleLinesHaveAtMost70Columns) {
    Dice dice{4};
    const Grid cells = random_cells({300, 20}, 256, dice);
    const std::string text = to_rle(cells, "");
    EXPECT_EQ(std::ranges::max(split(text, '\n'), {}, &std::string_view::size).size(), 70);
    EXPECT_EQ(parse_pattern(text, "f").cells, cells);
}

TEST(Saving, PlaintextShowsTheWholeWorldOrSaysWhyNot) {
    Simulation world{make_reference_engine, {4, 2}, {}};
    world.write({1, 1}, cells_from("oo"));
    EXPECT_EQ(saved_as(world, "w.cells"), "!Rule: B3/S23:T4,2\n....\n.OO.\n");
    world.set_rule(parse_rule("/2/3"));
    EXPECT_THAT(error_of([&] { check_output(world, "w.cells"); }), HasSubstr("this rule has 3"));
}

TEST(Saving, APictureHasAPixelForEachCellUntilItWouldBeTooLarge) {
    Simulation small{make_reference_engine, {3, 2}, parse_rule("/2/3")};
    small.write({}, cells_from("o.2/.o."));
    EXPECT_THAT(decoded(saved_as(small, "w.png")), testing::Pair(Size{3, 2}, ElementsAre(255, 0, 90, 0, 255, 0)));

    Simulation wide{make_reference_engine, {8191, 3}, {}};
    wide.write({}, cells_from("oo..o/oo"));
    wide.write({8190, 2}, cells_from("o"));
    const auto [size, pixels] = decoded(saved_as(wide, "w.png"));
    ASSERT_EQ(size, (Size{4096, 2}));
    EXPECT_THAT((std::array{pixels[0], pixels[1], pixels[2], pixels.back()}), ElementsAre(255, 0, 111, 111));
}

TEST(Saving, PixelsSaveAsTheyAre) {
    const ScratchFolder folder;
    save_png(folder / "p.png", {1, 2}, std::to_array<std::uint8_t>({1, 2, 3, 4, 5, 6}));
    EXPECT_THAT(decoded(contents_of(folder / "p.png")), testing::Pair(Size{1, 2}, ElementsAre(1, 4)));
}

TEST(Saving, ABadPathIsFoundBeforeTheRun) {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder / "d.rle");
    const auto error_for = [](const std::string& path) { return error_of([&] { check_output_path(path); }); };
    EXPECT_THAT(error_for(folder / "w.bmp"), HasSubstr(".rle, .rle.gz"));
    EXPECT_THAT(error_for(folder / "absent/w.rle"), HasSubstr("there is no folder"));
    EXPECT_THAT(error_for(folder / "d.rle"), HasSubstr("it is a folder"));
    EXPECT_EQ(error_for("-"), "no error");
}

TEST(Saving, AFullDiskIsARunError) {
    const ScratchFolder folder;
    std::filesystem::create_symlink("/dev/full", folder / "w.world");
    const Simulation world{make_reference_engine, {4, 4}, {}};
    EXPECT_THAT(error_of<RunError>([&] { save_world(world, folder / "w.world"); }), HasSubstr("No space left"));
}

std::string sample_file(const std::string& name) {
    return contents_of(LIFEBREAK_TEST_FOLDER "/samples/" + name);
}

TEST(Saving, SamplesOfThePlaneStillOpen) {
    for (const char* name : {"version-2.world", "plane.mc", "plane.rle", "plane.cells"}) {
        SCOPED_TRACE(name);
        const Simulation world = open_text(sample_file(name)).simulation;
        EXPECT_EQ(world.space(), (Space{{40, 9}, Edges::open()}));
        EXPECT_EQ(to_string(world.rule()), "B36/S23");
        EXPECT_EQ(world.generation(), 5'000'000'400);
        EXPECT_THAT(world.comments(), ElementsAre("#N Sample"));
        EXPECT_EQ(world.census().bounds, (Rect{117, 105, 3, 3}));
        EXPECT_EQ(live_box(world), cells_from(".o./..o/ooo"));
    }
}

TEST(Saving, SamplesWithARuleFileStillOpen) {
    for (const char* name : {"version-3.world", "version-4.world", "with-rule.rle", "with-rule.mc"}) {
        SCOPED_TRACE(name);
        Simulation world = open_text(sample_file(name)).simulation;
        EXPECT_EQ(to_string(world.rule()), "Swap");
        EXPECT_THAT(world.comments(), ElementsAre("#N Sample"));
        world.step(1);
        EXPECT_EQ(live_box(world), cells_from("2o.2"));
    }
}

TEST(Snapshot, Version1StillOpens) {
    const Simulation world = open_text(sample_file("version-1.world")).simulation;
    EXPECT_EQ(world.size(), (Size{40, 9}));
    EXPECT_EQ(to_string(world.rule()), "345/2/4");
    EXPECT_EQ(world.generation(), 5'000'000'000);
    EXPECT_THAT(world.comments(), ElementsAre("#N Sample"));
    EXPECT_EQ(world.census().bounds, (Rect{17, 5, 4, 2}));
    EXPECT_EQ(live_box(world), cells_from("o23./.ooo"));
}

class EachSnapshotVersion : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Snapshot, EachSnapshotVersion,
                         testing::Values("version-1.world", "version-2.world", "version-3.world", "version-4.world"));

TEST_P(EachSnapshotVersion, ACutIsFoundBeforeAWorldIsMade) {
    const std::string whole = sample_file(GetParam());
    const ScratchFolder folder;
    for (std::size_t length = 8; length < whole.size(); ++length) {
        const WorldRequest request{folder.write("cut", whole.substr(0, length))};
        EXPECT_THAT(error_of([&] { return open_world(request, nullptr); }), HasSubstr("cut off")) << length;
    }
}

TEST_P(EachSnapshotVersion, NoChangedByteGivesOtherCells) {
    const std::string whole = sample_file(GetParam());
    const Census original = open_text(whole).simulation.census();
    std::size_t refused = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] ^= 4;
        refused += error_of([&] { EXPECT_EQ(open_text(damaged).simulation.census(), original) << at; }) != "no error";
    }
    // A few bits of zstd's framing, such as the window size, do not matter.
    EXPECT_GE(refused, whole.size() - 4);
}

TEST(Snapshot, ALaterVersionSaysSo) {
    EXPECT_THAT(refusal_of(sample_file("version-1.world").replace(8, 1, "\x05")), HasSubstr("version 5"));
}

} // namespace
} // namespace lifebreak
