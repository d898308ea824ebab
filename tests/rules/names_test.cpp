#include "rules/community_names.hpp"
#include "rules/notation.hpp"
#include "rules/rule_file.hpp"
#include "testing/errors.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

std::string typed(std::string_view text) {
    return to_string(parse_rule(text));
}

std::string in_header(std::string_view text) {
    return to_string(parse_rule_text(text, {}, NameOrigin::file_header).rule);
}

std::string refusal_of_rule(std::string_view text) {
    return error_of([&] { return parse_rule(text); });
}

TEST(RuleNames, AreFoundHoweverTheyAreTyped) {
    for (const char* name : {"Game of Life", "game-of-life", "Conway's Game of Life", "CONWAY", "GoL"}) {
        EXPECT_EQ(typed(name), "B3/S23") << name;
    }
    EXPECT_EQ(typed("leap life"), "B2n3/S23-q");
    EXPECT_EQ(typed("Conway++"), "B3/S234c");
    EXPECT_EQ(typed("Vote 4/5"), "B4678/S35678");
    EXPECT_EQ(typed("9:43 at Knight"), "237/34578/4");
    EXPECT_EQ(parse_rule_text("9:43 at Knight:T30,20").topology.value().width, 30);
    EXPECT_NE(typed("BoatLife"), typed("boatLife"));
    EXPECT_EQ(typed("2/2k"), "B2k/S2");
}

TEST(RuleNames, AFormerNameKeepsItsMeaningOnlyWhenTyped) {
    EXPECT_EQ(typed("Fredkin"), "B13/S13V");
    EXPECT_EQ(in_header("Fredkin"), "B1357/S02468");
    EXPECT_EQ(typed("hex-life"), "B2/S34H");
    EXPECT_EQ(typed("Spirals"), typed("Spiral Waves"));
    EXPECT_EQ(in_header("spirals"), "2/234/5");
    EXPECT_EQ(typed("Bugs"), typed("Bosco's Rule"));
    EXPECT_EQ(in_header("Bugs"), "B3567/S15678");
    EXPECT_THAT(former_name_warning("fredkin").value(), testing::AllOf(HasSubstr("Parity"), HasSubstr("B1357/S02468")));
    EXPECT_EQ(former_name_warning("Parity"), std::nullopt);
}

TEST(RuleNames, NoOtherNameOfLifebreaksMeansSomethingElseToTheCommunity) {
    for (const NamedRule& own : named_rules()) {
        const auto theirs = community_rules_called(own.name);
        const auto steps_alike = [&](const NamedRule& named) {
            CountingRule a = parse_rule(own.spelling).get<CountingRule>();
            a.spelled_with_centre = true;
            return parse_rule(named.spelling) == parse_rule(own.spelling) || parse_rule(named.spelling) == Rule{a};
        };
        const auto same = [&](const NamedRule& named) { return named.spelling == own.spelling || steps_alike(named); };
        EXPECT_TRUE(theirs.empty() || std::ranges::any_of(theirs, same)) << own.name;
    }
}

TEST(RuleNames, ARuleIsShownUnderANameThatGivesItBack) {
    EXPECT_EQ(name_of(parse_rule("B37/S23")), "DryLife");
    EXPECT_EQ(name_of(parse_rule("B1357/S02468")), "Replicator 2");
    EXPECT_EQ(name_of(parse_rule("2/234/5")), std::nullopt);
}

TEST(RuleNames, EachOfTheCommunitysGivesItsRuleOrItsFamily) {
    int runnable = 0;
    for (const NamedRule& named : community_names()) {
        if (const auto family = unsupported_family(named.spelling); family && !find_built_in_rule_file(named.name)) {
            EXPECT_THAT(refusal_of_rule(named.name), HasSubstr(*family));
        } else if (!family && !find_named_rule(named.name)) {
            EXPECT_EQ(refusal_of_rule(named.name), "no error");
            EXPECT_EQ(typed(named.name), typed(named.spelling));
            ++runnable;
        }
    }
    EXPECT_GT(runnable, 500);
    EXPECT_EQ(in_header("Hex Life"), typed("B2o3m56/S2-p4oH"));
    EXPECT_EQ(typed("DryLifeHistory"), "B37/S23History");
}

TEST(RuleNames, AMistakeGetsItsCause) {
    EXPECT_THAT(refusal_of_rule("Hihglife"), HasSubstr("did you mean HighLife?"));
    EXPECT_THAT(refusal_of_rule("Brains Brain"), HasSubstr("did you mean Brian's Brain?"));
    EXPECT_THAT(refusal_of_rule("Glimmering"), HasSubstr("did you mean Glimmering Garden?"));
    EXPECT_THAT(refusal_of_rule("Quux"), HasSubstr("try a spelling such as B3/S23"));
    EXPECT_THAT(refusal_of_rule("BOATLIFE"), HasSubstr("could be BoatLife"));
    EXPECT_THAT(refusal_of_rule("Critters"), HasSubstr("a Margolus rule"));
    EXPECT_THAT(refusal_of_rule("Life 2333"), HasSubstr("triangular"));
    EXPECT_THAT(refusal_of_rule("B3/S1-5"), HasSubstr("1-5 is ambiguous"));
    EXPECT_THAT(refusal_of_rule("2-3/3/4"), HasSubstr("2-3 is ambiguous"));
}

TEST(CatagolueSpellings, GiveGollysRules) {
    EXPECT_EQ(typed("b36s23"), "B36/S23");
    EXPECT_EQ(typed("g4b2s345"), "345/2/4");
    EXPECT_EQ(typed("r5b34t45s34t58"), "R5,C0,M1,S34..58,B34..45,NM");
    EXPECT_EQ(typed("g7r2b3t5s4t9"), typed("R2,C7,M1,S4..9,B3..5,NM"));
    EXPECT_EQ(typed("r2b0000c0s0005e0"), typed("R2,C2,S6-9,11,B7-8"));
    EXPECT_EQ(typed("g3r2bb00000s000001z"), typed("R2,C3,S0-1,B21-22,24"));
    EXPECT_THAT(refusal_of_rule("r2bc0s1e0"), HasSubstr("needs 6 hexadecimal digits"));
    EXPECT_THAT(refusal_of_rule("r2b3t5s4"), HasSubstr("expected t and a count"));
}

} // namespace
} // namespace lifebreak
