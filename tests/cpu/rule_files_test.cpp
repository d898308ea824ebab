#include "cpu/reference_engine.hpp"
#include "rules/notation.hpp"
#include "rules/rule_file.hpp"
#include "testing/golly.hpp"
#include "testing/scratch_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace lifebreak {
namespace {

Rule gollys_rule(const std::filesystem::path& file) {
    return parse_rule_file(contents_of(file.string()), file.filename().string());
}

std::int64_t cells_in(const Grid& cells, std::initializer_list<State> states) {
    std::int64_t count = 0;
    for (std::int64_t at = 0; at < cells.size().area(); ++at) {
        count += std::ranges::count(states, cells.at({at % cells.size().width, at / cells.size().width}));
    }
    return count;
}

TEST(RuleFiles, EverySymmetryStepsLikeGolly) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> kinds{
        {"Moore", {"none", "rotate4", "rotate8", "reflect_horizontal", "rotate4reflect", "rotate8reflect", "permute"}},
        {"vonNeumann", {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"}},
        {"hexagonal", {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"}},
        {"oneDimensional", {"none", "reflect", "permute"}}};
    Dice dice{1};
    for (const auto& [neighbourhood, symmetries] : kinds) {
        for (const std::string& symmetry : symmetries) {
            const std::string text = random_table(dice.between(3, 6), neighbourhood, symmetry, 8, dice);
            EXPECT_TRUE(steps_like_golly(make_reference_engine, parse_rule_file(text, ""), {40, 30}, 2, dice)) << text;
        }
    }
}

TEST(RuleFiles, ThoseThatComeWithGollyStepLikeGolly) {
    Dice dice{2};
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator{golly_folder() + "/Rules"}) {
        if (entry.is_regular_file() && defines_transitions(contents_of(entry.path().string()))) {
            const Rule rule = gollys_rule(entry.path());
            // Golly assumes that empty space stays empty, even on a torus.
            EXPECT_TRUE(fills_empty_space(rule) || steps_like_golly(make_reference_engine, rule, {40, 30}, 2, dice))
                << rule;
            ++files;
        }
    }
    EXPECT_GT(files, 40);
}

TEST(RuleFiles, OursAndHistoryAgreeWithGollyOnTheRulesThatBothHave) {
    Dice dice{3};
    for (const char* name : {"WireWorld", "Langtons-Ant", "LifeHistory"}) {
        const Size size{120, 90};
        Simulation ours{make_reference_engine, size, parse_rule(name)};
        Simulation theirs{make_reference_engine, size,
                          gollys_rule(fmt::format("{}/Rules/{}.rule", golly_folder(), name))};
        const Grid cells = random_cells(size, ours.rule().states(), dice);
        for (Simulation* world : {&ours, &theirs}) {
            world->write({}, cells);
            world->step(5);
        }
        EXPECT_EQ(ours.census(), theirs.census()) << name;
    }
}

TEST(RuleFiles, SandKeepsEveryGrainAndComesToRest) {
    const Size size{40, 40};
    Simulation world{make_reference_engine, size, parse_rule("Sand")};
    world.write({12, 0}, Soup{0.5, 1}.cells({0, 0, 16, 25}));
    world.write({0, 39}, cells_from(std::string(40, '2')));
    const auto grains = [&] { return cells_in(world.read(Rect::all_of(size)), {1, 4, 5}); };
    const std::int64_t at_first = grains();
    for (int generation = 0; generation < 400; ++generation) {
        world.step(1);
        ASSERT_EQ(grains(), at_first);
    }
    const Census settled = world.census();
    world.step(1);
    EXPECT_EQ(world.census(), settled);
    EXPECT_GT(cells_in(world.read({0, 38, 40, 1}), {1}), 24);
}

} // namespace
} // namespace lifebreak
