#include "patterns/pattern.hpp"
#include "program.hpp"
#include "rules/notation.hpp"
#include "testing/golly.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

class GollysSurfaces : public testing::TestWithParam<std::string> {
protected:
    /// Runs random cells of that size in the program and in bgolly, and compares every cell.
    void expect_same_cells(const std::string& rule_text, Size size, int generations) {
        SCOPED_TRACE(fmt::format("{} for {} generations", rule_text, generations));
        const Rule rule = parse_rule(rule_text);
        const std::string start =
            folder_.write("start.rle", to_rle(random_cells(size, rule.states(), dice_), rule_text));
        const auto result = json_from(program({"run", start, "--engine", GetParam(), "--tune", "0", "--generations",
                                               std::to_string(generations), "--output", folder_ / "end.rle"}));
        EXPECT_EQ(result["engine"], GetParam());
        EXPECT_GT(result["population"], 0);
        const Pattern ours = load_pattern(folder_ / "end.rle");
        const Pattern gollys = parse_pattern(rle_from_golly(start, golly_algorithm(rule), generations), "Golly's");
        EXPECT_EQ(ours.cells, gollys.cells);
        EXPECT_EQ(parse_rule_text(ours.rule.value_or("")).topology, parse_rule_text(gollys.rule.value_or("")).topology);
    }

private:
    ScratchFolder folder_;
    Dice dice_{11};
};

TEST_P(GollysSurfaces, EachGivesGollysCells) {
    for (const std::string surface : {"", ":P36,20", ":P36,0", ":P0,20", ":T36,0", ":T0,20", ":T36+5,20", ":T36,20-3",
                                      ":K36*,20", ":K36,20*", ":K36*+1,20", ":K36,20*+1", ":C36,20"}) {
        expect_same_cells("B357/S1358" + surface, {36, 20}, 23);
    }
    expect_same_cells("B357/S1358:S35", {35, 35}, 23);
}

TEST_P(GollysSurfaces, EachFamilyGivesGollysCells) {
    expect_same_cells("345/2/4:K33*,21", {33, 21}, 19);
    expect_same_cells("B2n3/S23-q:C40,33", {40, 33}, 19);
    expect_same_cells("B2/S34H:P40,33", {40, 33}, 9);
    expect_same_cells("R3,C0,M1,S14..23,B14..18,NM:P40,30", {40, 30}, 6);
    expect_same_cells("R3,C0,M1,S14..23,B14..18,NM", {40, 30}, 6);
}

TEST_P(GollysSurfaces, B0IsShownAsGollyShowsIt) {
    for (const std::string rule : {"B0123478/S01234678", "B026/S1", "B026/S1:P20,15", "B01367/S0124:K20*,15"}) {
        expect_same_cells(rule, {20, 15}, 6);
        expect_same_cells(rule, {20, 15}, 7);
    }
}

INSTANTIATE_TEST_SUITE_P(Run, GollysSurfaces, testing::Values("reference", "cpu", "gpu"),
                         [](const auto& test) { return test.param; });

TEST(Surfaces, AGliderLeavesThePlanesFrameWhichThenGrows) {
    const auto after = [](const std::string& generations, const std::string& edges) {
        return json_from(without_vulkan(
            program({"run", "builtin:glider", "--size", "64", "--edges", edges, "--generations", generations})));
    };
    EXPECT_EQ(after("40", "open")["hash"], after("40", "torus")["hash"]);
    const auto far = after("400", "open");
    EXPECT_EQ(far["edges"], "open");
    EXPECT_EQ(far["surface"], nullptr);
    EXPECT_EQ(far["width"], 256);
    EXPECT_EQ(far["box"], (nlohmann::json{{"x", 99}, {"y", 99}, {"width", 3}, {"height", 3}}));
    const auto crashed = after("400", "dead");
    EXPECT_EQ(crashed["surface"], "P64,64");
    EXPECT_EQ(crashed["population"], 4);
}

TEST(Surfaces, AFileIsOnThePlaneAndASoupOnATorus) {
    const auto acorn = json_from(without_vulkan(program({"run", "builtin:acorn", "--generations", "20000"})));
    EXPECT_EQ(acorn["edges"], "open");
    EXPECT_EQ(acorn["population"], 633);
    EXPECT_GT(acorn["box"]["width"], 4096);
    const auto empty = json_from(without_vulkan(program({"run", "--soup", "0"})));
    EXPECT_EQ(empty["edges"], "torus");
    EXPECT_EQ(empty["box"], nullptr);
}

TEST(Surfaces, ARunThatIsSavedHalfWayEndsAsOneThatIsNot) {
    const ScratchFolder folder;
    for (const std::string rule : {"B3/S23", "B026/S1", "B3/S23:T0,40", "B01367/S0124:K50*,40"}) {
        const auto run = [](std::vector<std::string> arguments) {
            arguments.insert(arguments.begin(), "run");
            auto result = json_from(without_vulkan(program(arguments)));
            return std::tuple{result["hash"], result["box"], result["surface"], result["generation"]};
        };
        const auto whole = run({"builtin:acorn", "--rule", rule, "--generations", "202"});
        for (const std::string name : {"half.rle", "half.mc.gz", "half.cells", "half.world"}) {
            run({"builtin:acorn", "--rule", rule, "--generations", "101", "--output", folder / name});
            EXPECT_EQ(run({folder / name, "--generations", "101"}), whole) << rule << " " << name;
        }
    }
}

TEST(Surfaces, CommandsThatNeedATorusSaySo) {
    expect_refusal(program({"run", "--edges", "round"}), 2, "expected torus, open or dead");
    expect_refusal(program({"atlas", "--edges", "dead"}), 2, "cannot run on a plane with dead edges");
    expect_refusal(program({"bench", "--edges", "open"}), 2, "cannot run on the open plane");
    EXPECT_THAT(run_process(program({"match", "duel", "--edges", "dead", "--ticks", "1"})).errors,
                HasSubstr("--edges has no effect on duel"));
    const auto bench = [](const std::string& start) {
        return json_from(program({"bench", "builtin:acorn", start, "--generations", "4", "--engines", "cpu"}));
    };
    EXPECT_EQ(bench("--rule=Life")["edges"], "torus");
    EXPECT_EQ(bench("--rule=Life:P90,70")["edges"], "dead");
}

TEST(Surfaces, TheBenchmarksEnginesAgreeInsideDeadEdges) {
    const auto report = json_from(program({"bench", "--size", "96x64", "--edges", "dead", "--generations", "16"}));
    EXPECT_EQ(report["edges"], "dead");
    EXPECT_EQ(report["agree"], true);
    EXPECT_EQ(report["results"].size(), 3);
}

} // namespace
} // namespace lifebreak
