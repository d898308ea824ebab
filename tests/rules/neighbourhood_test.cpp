#include "rules/notation.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

std::string weights_of(std::string_view letters) {
    const Rule rule = parse_rule("R2,C2,S1,B1,N" + std::string{letters});
    std::string picture;
    for (int dy = -2; dy <= 2; ++dy) {
        for (int dx = -2; dx <= 2; ++dx) {
            const int weight = cell_weight(rule.get<CountingRule>(), dx, dy);
            picture += weight == 0 ? "." : std::to_string(weight);
        }
        picture += dy < 2 ? " " : "";
    }
    return picture;
}

TEST(Neighbourhoods, HaveTheirPublishedCells) {
    EXPECT_EQ(weights_of("2"), "..1.. .111. 11111 .111. ..1..");
    EXPECT_EQ(weights_of("C"), ".111. 11111 11111 11111 .111.");
    EXPECT_EQ(weights_of("B"), ".1.1. 1.1.1 .111. 1.1.1 .1.1.");
    EXPECT_EQ(weights_of("D"), "1.1.1 .1.1. 1.1.1 .1.1. 1.1.1");
    EXPECT_EQ(weights_of("+"), "..1.. ..1.. 11111 ..1.. ..1..");
    EXPECT_EQ(weights_of("X"), "1...1 .1.1. ..1.. .1.1. 1...1");
    EXPECT_EQ(weights_of("*"), "1.1.1 .111. 11111 .111. 1.1.1");
    EXPECT_EQ(weights_of("#"), ".1.1. 11111 .111. 11111 .1.1.");
    EXPECT_EQ(weights_of("H"), "111.. 1111. 11111 .1111 ..111");
    EXPECT_EQ(weights_of("A"), "1.1.. .11.. 11111 ..11. ..1.1");
    EXPECT_EQ(weights_of("3"), "..1.. ..1.. 111.. ...1. ....1");
    EXPECT_EQ(weights_of("G"), "12321 24642 36963 24642 12321");
    EXPECT_EQ(weights_of("@801801"), "1.... ..... .111. ..... ....1");
    EXPECT_EQ(weights_of("W7000000000003000000000009"), "7.... ..... ..3.. ..... ....-1");
}

TEST(Neighbourhoods, EmptySpaceHasTheWeightOfStateZero) {
    EXPECT_TRUE(fills_empty_space(parse_rule("R1,C2,S,B16,NW111101111,21")));
    EXPECT_FALSE(fills_empty_space(parse_rule("R1,C2,S,B0,NW111101111,21")));
}

} // namespace
} // namespace lifebreak
