#include "rules/notation.hpp"
#include "testing/samples.hpp"
#include "ui/rule_editor/rule_edits.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

TEST(RuleEdits, FatesAreBirthAndSurvivalTogether) {
    const Rule rule = parse_rule("B34a/S235");
    EXPECT_EQ(fate_of(rule, 1), Fate::dies);
    EXPECT_EQ(fate_of(rule, 2), Fate::stays);
    EXPECT_EQ(fate_of(rule, 3), Fate::lives);
    EXPECT_EQ(fate_of(rule, 4), Fate::mixed);
    EXPECT_EQ(to_string(with_fate(rule, 4, Fate::flips)), "B34/S235");
}

TEST(RuleEdits, InventionsAndMutationsDifferKeepTheFamilyAndCanBeSpelled) {
    Dice dice{4};
    std::mt19937_64 random{4};
    for (int round = 0; round < 20; ++round) {
        for (const Family family : classic_families) {
            const Rule rule = normalized(random_rule(family, dice));
            for (const Rule& next : {invented(rule, random), mutated(rule, random)}) {
                EXPECT_NE(next, rule);
                EXPECT_EQ(next.states(), rule.states());
                EXPECT_EQ(next.range(), rule.range());
                EXPECT_EQ(parse_rule(to_string(next)), next);
                EXPECT_TRUE(!fills_empty_space(next) || fills_empty_space(rule)) << next;
            }
        }
    }
}

TEST(RuleEdits, ReshapingKeepsTheSharesAndNeverBringsBirthOnZero) {
    EXPECT_EQ(to_string(reshaped(parse_rule("R2,C2,S6-10,B8-10"), 1, Neighbourhood::moore)), "B3/S23");
    EXPECT_EQ(to_string(reshaped(parse_rule("B3-a/S23"), 2, Neighbourhood::hexagonal)), "R2,C0,M0,S6..10,B8..10,NM");
    EXPECT_FALSE(fills_empty_space(reshaped(parse_rule("R50,C2,S1,B1"), 1, Neighbourhood::moore)));
}

TEST(Strobing, ThePeriodIsThatOfEmptySpace) {
    EXPECT_EQ(strobe_period(parse_rule("Life")), 1);
    EXPECT_EQ(strobe_period(parse_rule("B0/S8")), 1);
    EXPECT_EQ(strobe_period(parse_rule("B013/S23")), 2);
    EXPECT_EQ(strobe_period(parse_rule("B02-a/S1/5")), 5);
}

} // namespace
} // namespace lifebreak
