#include "support/near_misses.hpp"
#include "support/typed_numbers.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

TEST(TypedNumbers, ACountIsReadExactlyHoweverItIsWritten) {
    for (const char* text :
         {"1000000", " 1,000,000 ", "1 000 000", "1_000_000", "1e6", "1E+6", "0.1e7", "1.00e6", "10^6"}) {
        EXPECT_EQ(to_typed_count(text), 1'000'000) << text;
    }
    EXPECT_EQ(to_typed_count("2^63"), std::uint64_t{1} << 63);
    EXPECT_EQ(to_typed_count("1.8446744073709551615e19"), 18'446'744'073'709'551'615U);
    EXPECT_EQ(to_typed_count("010"), 10);
}

TEST(TypedNumbers, WhatIsNoWholeNumberOrDoesNotFitIsNone) {
    for (const char* text : {"", "-1", "1,5", "1,00,000", "1,000 000", "0,100", "1.000", "1.5e0", "1e-1", "e6", "1e",
                             "2^64", "2e19", "1e999", "^2", "0x10"}) {
        EXPECT_EQ(to_typed_count(text), std::nullopt) << text;
    }
}

TEST(TypedNumbers, APercentageIsExactlyItsFraction) {
    for (const char* text : {"0.07", ".07", "0,07", "7%", " 7 % ", "7.0%", "7e-2"}) {
        EXPECT_EQ(to_typed_share(text), 0.07) << text;
    }
    for (const char* text : {"", "%", "half", "7%%"}) {
        EXPECT_EQ(to_typed_share(text), std::nullopt) << text;
    }
}

TEST(NearMisses, AreTheClosestWordsOrThoseThatStartSo) {
    const std::vector<std::string> words{"seeds", "maze", "mazectric", "seeds", "weeds", "coagulations"};
    EXPECT_THAT(near_misses("sedes", words), testing::ElementsAre(0));
    EXPECT_THAT(near_misses("deeds", words), testing::ElementsAre(0, 4));
    EXPECT_THAT(near_misses("coagu", words), testing::ElementsAre(5));
    EXPECT_THAT(near_misses("zebra", words), testing::IsEmpty());
    EXPECT_THAT(near_misses("", words), testing::IsEmpty());
}

} // namespace
} // namespace lifebreak
