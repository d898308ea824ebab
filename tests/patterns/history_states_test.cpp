#include "helpers.hpp"
#include "world/state_mapping.hpp"

namespace lifebreak {
namespace {

/// A file is read as a tree for the plane, and in bands for a torus.
class HistoryFiles : public testing::TestWithParam<Edges> {
protected:
    static OpenedWorld open(std::string_view text, std::optional<std::string> rule = {}) {
        return open_text(text, {.rule = std::move(rule), .size = Size{40, 40}, .edges = GetParam()});
    }
};
INSTANTIATE_TEST_SUITE_P(PlaneAndTorus, HistoryFiles, testing::Values(Edges::open(), Edges::torus()),
                         [](const auto& test) { return std::string{to_string(test.param)}; });

TEST_P(HistoryFiles, KeepTheirSevenStatesAndCountTheLiveOnes) {
    const OpenedWorld opened = open("x = 6, y = 1, rule = Life History\nABCDEF!");
    EXPECT_EQ(live_box(opened.simulation), cells_from("o23456"));
    EXPECT_THAT(opened.warnings, IsEmpty());
    EXPECT_EQ(with_live_population(opened.simulation.census(), opened.simulation).population, 3);
}

TEST_P(HistoryFiles, GiveAnotherRuleTheirLiveCells) {
    for (const char* text : {"x = 5, y = 1, rule = LifeHistory\nABCDE!", "x = 5, y = 1, rule = LifeSuper\nGHpAFE!"}) {
        const OpenedWorld opened = open(text, "HighLife");
        EXPECT_EQ(live_box(opened.simulation), cells_from("o.o.o"));
        EXPECT_THAT(opened.warnings, IsEmpty());
    }
    EXPECT_EQ(live_box(open("[M2]\n#R LifeHistory\n1 1 2 4 5\n", "Life").simulation), cells_from("o./.o"));
}

TEST_P(HistoryFiles, SuperMarksAreDroppedWithAWarning) {
    const OpenedWorld marked = open("x = 9, y = 1, rule = B36/S23Super\nCDEFGHMXpA!");
    EXPECT_EQ(live_box(marked.simulation), cells_from("3456o2o2o"));
    EXPECT_THAT(marked.warnings, ElementsAre(HasSubstr("runs as B36/S23History")));
    EXPECT_THAT(open("[M2]\n#R LifeSuper\n1 7 0 0 1\n").warnings, ElementsAre(HasSubstr("marks")));
    EXPECT_THAT(open("x = 2, y = 1, rule = LifeSuper\nAF!").warnings, IsEmpty());
}

TEST(HistoryPasting, KeepsTheMarksOnlyUnderAHistoryRule) {
    const char* text = "x = 5, y = 1, rule = LifeHistory\nABCDE!";
    const Pattern plain = parse_pattern_for(Rule{}, text, "f");
    EXPECT_EQ(plain.cells, cells_from("o.o.o"));
    EXPECT_EQ(plain.find_rule(), Rule{});
    EXPECT_EQ(parse_pattern_for(parse_rule("LifeHistory"), text, "f").cells, cells_from("o2345"));
}

} // namespace
} // namespace lifebreak
