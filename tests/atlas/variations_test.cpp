#include "atlas/variations.hpp"
#include "rules/notation.hpp"
#include "testing/samples.hpp"

#include <gmock/gmock.h>

#include <set>

namespace lifebreak {
namespace {

using testing::IsSupersetOf;

std::vector<std::string> spelled_variations(std::string_view rule) {
    std::vector<std::string> spelled;
    for (const Variation& variation : variations_of(parse_rule(rule))) {
        spelled.push_back(variation.change + " " + to_string(variation.rule));
    }
    return spelled;
}

TEST(Variations, LifeHasOneForEachCount) {
    EXPECT_THAT(spelled_variations("B3/S23"),
                testing::ElementsAre("+B0 B03/S23", "+B1 B13/S23", "+B2 B23/S23", "-B3 B/S23", "+B4 B34/S23",
                                     "+B5 B35/S23", "+B6 B36/S23", "+B7 B37/S23", "+B8 B38/S23", "+S0 B3/S023",
                                     "+S1 B3/S123", "-S2 B3/S3", "-S3 B3/S2", "+S4 B3/S234", "+S5 B3/S235",
                                     "+S6 B3/S236", "+S7 B3/S237", "+S8 B3/S238"));
}

TEST(Variations, SmallNeighbourhoodsHaveTwoForEachCount) {
    EXPECT_EQ(spelled_variations("R2,C2,S6-9,11,B7-8").size(), 50);
    EXPECT_EQ(spelled_variations("B2/S34H").size(), 14);
    EXPECT_EQ(spelled_variations("B13/S012V").size(), 10);
    EXPECT_EQ(spelled_variations("345/2/4").size(), 18);
}

TEST(Variations, AHenselCountIsFilledClearedAndToggledByLetter) {
    const auto spelled = spelled_variations("B2-a/S12");
    EXPECT_THAT(spelled, IsSupersetOf({"+B2 B2/S12", "-B2 B/S12", "-B2c B2-ac/S12", "+S3 B2-a/S123"}));
    EXPECT_EQ(spelled.size(), 17 + 2 + 5);
}

TEST(Variations, AWideRuleMovesItsEdgesInTheNumbersItIsSpelledWith) {
    const auto spelled = spelled_variations("R5,C0,M1,S34..58,B34..45,NM");
    EXPECT_THAT(spelled, IsSupersetOf({"+B33 R5,C0,M1,S34..58,B33..45,NM", "-S58 R5,C0,M1,S34..57,B34..45,NM",
                                       "+S59..64 R5,C0,M1,S34..64,B34..45,NM"}));
    EXPECT_EQ(spelled.size(), 24);
    EXPECT_EQ(spelled_variations("R9,C2,S,B").size(), 8);
}

TEST(Variations, AreDistinctCanonicalRulesOfTheSameKindInEveryFamily) {
    Dice dice{8};
    for (int round = 0; round < 90; ++round) {
        const Rule rule = random_rule(classic_families[round % classic_families.size()], dice);
        std::set<std::string> spellings{to_string(rule)};
        for (const auto& [varied, change] : variations_of(rule)) {
            EXPECT_TRUE(spellings.insert(to_string(varied)).second) << rule << " " << change;
            EXPECT_EQ(parse_rule(to_string(varied)), varied);
            EXPECT_EQ(std::pair(varied.states(), varied.range()), std::pair(rule.states(), rule.range()));
        }
        EXPECT_GT(spellings.size(), 4) << rule;
    }
}

TEST(Variations, OfTheNewerKindsKeepTheirKind) {
    const std::vector<Variation> rows = variations_of(parse_rule("W30"));
    ASSERT_EQ(rows.size(), 7);
    EXPECT_EQ(to_string(rows.back().rule) + rows.back().change, "W158+111");
    EXPECT_EQ(to_string(variations_of(parse_rule("LifeHistory")).front().rule), "B03/S23");
    for (const Variation& variation : variations_of(parse_rule("B2o/S2m34H"))) {
        EXPECT_TRUE(to_string(variation.rule).ends_with('H')) << variation.change;
    }
    EXPECT_THROW(static_cast<void>(variations_of(parse_rule("WireWorld"))), InputError);
}

} // namespace
} // namespace lifebreak
