#include "program.hpp"

#include <fstream>

namespace lifebreak {
namespace {

TEST(AtlasCommand, EveryTileHasTheHashOfASeparateRun) {
    const std::vector<std::string> start{"--size", "70x50", "--soup", "0.3", "--seed", "9", "--generations", "90"};
    const auto with_start = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), start.begin(), start.end());
        return program(arguments);
    };
    const auto tiles = json_from(with_start({"atlas", "--engine", "gpu"}))["tiles"];
    ASSERT_EQ(tiles.size(), 18);
    for (const auto& tile : tiles) {
        const auto alone = json_from(with_start({"run", "--engine", "cpu", "--rule", tile["rule"]}));
        EXPECT_EQ(tile["hash"], alone["hash"]) << tile;
        EXPECT_EQ(tile["population"], alone["population"]) << tile;
    }
    EXPECT_EQ(json_from(without_vulkan(with_start({"atlas"})))["tiles"], tiles);
    EXPECT_EQ(json_from(with_start({"atlas", "--engine", "reference"}))["tiles"], tiles);
}

TEST(AtlasCommand, StartsFromAFileOnSmallTilesAndSavesASheet) {
    const ScratchFolder folder;
    const std::string sheet = folder.write("sheet.png", "");
    const auto atlas = json_from(program({"atlas", "builtin:blinker", "--engine", "cpu", "--output", sheet}));
    EXPECT_EQ(atlas["width"], 128);
    EXPECT_EQ(atlas["tiles"][6]["rule"], "B36/S23");
    EXPECT_EQ(atlas["tiles"][6]["behaviour"], "oscillates");
    EXPECT_EQ(atlas["tiles"][6]["period"], 2);
    EXPECT_EQ(atlas["tiles"][3]["behaviour"], "dies");

    std::string header(20, '\0');
    std::ifstream{sheet, std::ios::binary}.read(header.data(), std::ssize(header));
    EXPECT_EQ(header.substr(1, 3), "PNG");
    const int width = static_cast<unsigned char>(header[18]) << 8 | static_cast<unsigned char>(header[19]);
    EXPECT_EQ(width / 256, 6) << "tiles across";
}

TEST(AtlasCommand, JudgesGrowthAndSpaceshipsAndShowsTheRuleItself) {
    const auto soup = json_from(program({"atlas", "--engine", "cpu"}));
    EXPECT_EQ(soup["tiles"][13]["rule"], "B3/S234");
    EXPECT_EQ(soup["tiles"][13]["behaviour"], "explodes");
    EXPECT_EQ(soup["itself"]["rule"], "B3/S23");
    EXPECT_EQ(soup["itself"]["spaceships"], true);

    const auto glider = json_from(program({"atlas", "builtin:glider", "--letters", "--engine", "cpu", "--size", "32"}));
    EXPECT_EQ(glider["tiles"].size(), 98);
    const auto& tiles = glider["tiles"];
    const auto tile = std::ranges::find_if(tiles, [](const auto& one) { return one["change"] == "-B3k"; });
    ASSERT_NE(tile, tiles.end());
    EXPECT_EQ((*tile)["rule"], "B3-k/S23");
    EXPECT_EQ((*tile)["behaviour"], "has spaceships");
}

TEST(AtlasCommand, RefusesWhatItCannotDo) {
    expect_refusal(program({"atlas", "--output", "sheet.rle"}), 2, "should end in .png");
    expect_refusal(program({"atlas", "--output", "no-such-folder/sheet.png"}), 2, "no-such-folder");
    expect_refusal(program({"atlas", "builtin:pulsar", "--size", "8"}), 2, "does not fit");
    expect_refusal(without_vulkan(program({"atlas", "--engine", "gpu"})), 1, "Vulkan");
}

} // namespace
} // namespace lifebreak
