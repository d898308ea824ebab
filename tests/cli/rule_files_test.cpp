#include "patterns/pattern.hpp"
#include "program.hpp"
#include "testing/golly.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

class GollysRuleFiles : public testing::TestWithParam<std::string> {};

TEST_P(GollysRuleFiles, ItsPatternsRunAsInGollyAndGollyOpensTheResult) {
    const ScratchFolder folder;
    for (const char* name : {"Loops/Langtons-Loops.rle", "WireWorld/primes.mc", "Other-Rules/Langtons-Ant.rle",
                             "Self-Rep/Banks/Banks-II-demo.rle"}) {
        const std::string file = fmt::format("{}/Patterns/{}", golly_folder(), name);
        const Grid gollys = parse_pattern(rle_from_golly(file, "RuleLoader", 100), "Golly's").cells;
        for (const std::string& saved : {folder / "half.rle", folder / "half.mc"}) {
            json_from(program(
                {"run", file, "--engine", GetParam(), "--tune", "0", "--generations", "100", "--output", saved}));
            EXPECT_EQ(load_pattern(saved).cells, gollys) << name;
            EXPECT_EQ(parse_pattern(rle_from_golly(saved, "RuleLoader"), "Golly's").cells, gollys) << saved;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Run, GollysRuleFiles, testing::Values("cpu", "gpu", "hashlife"),
                         [](const auto& test) { return test.param; });

constexpr const char* fading_rule =
    "@RULE Fading\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2\n";

TEST(RuleFiles, AreFoundInTheUsersFolderAndThroughTheOption) {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder / "data/lifebreak/rules");
    static_cast<void>(folder.write("data/lifebreak/rules/Fading.rule", fading_rule));
    const Command run = without_vulkan(program({"run", "--rule", "Fading", "--size", "8"}));
    expect_refusal(run, 2, "Fading.rule");
    EXPECT_EQ(json_from(with_environment(run, {data_folder_variable() + "=" + folder / "data"}))["rule"], "Fading");
    EXPECT_EQ(json_from(program(
                  {"run", "--rules", folder / "data/lifebreak/rules", "xp2_7", "--rule", "Fading"}))["population"],
              3);
}

TEST(RuleFiles, AReplayPlaysOnceItsRuleFileIsGone) {
    const ScratchFolder folder;
    for (const std::string game : {"living", "duel", "swarm"}) {
        const std::string rule = folder.write("Fading.rule", fading_rule);
        std::vector<std::string> arguments{"match",   game,  "--rule",   rule,
                                           "--ticks", "200", "--record", folder / "a.replay"};
        if (game == "swarm") {
            arguments.insert(arguments.end(), {"--size", "64", "--balls", "9"});
        }
        const auto played = json_from(without_vulkan(program(arguments)));
        std::filesystem::remove(rule);
        EXPECT_EQ(json_from(without_vulkan(program({"replay", folder / "a.replay"})))["hash"], played["hash"]) << game;
        EXPECT_EQ(nlohmann::json::parse(contents_of(folder / "a.replay"))["version"], 2);
    }
}

TEST(RuleFiles, AHistoryRulesPopulationIsItsLiveCells) {
    const ScratchFolder folder;
    const std::string wall = folder.write("wall.rle", "x = 2, y = 2, rule = LifeHistory\nAF$AB!");
    EXPECT_EQ(json_from(without_vulkan(program({"run", wall})))["population"], 2);
    const auto later = json_from(without_vulkan(program({"run", wall, "--generations", "1"})));
    EXPECT_EQ(later["population"], 0);
    EXPECT_EQ(later["box"]["width"], 2);
}

} // namespace
} // namespace lifebreak
