#include "support/text.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

TEST(Text, ANumberIsTheWholeTextAndFits) {
    EXPECT_EQ(to_number<int>("010"), 10);
    EXPECT_EQ(to_number<double>("0.25"), 0.25);
    for (const char* text : {"", "1x", "-1", "18446744073709551616"}) {
        EXPECT_FALSE(to_number<std::uint64_t>(text)) << text;
    }
}

TEST(Text, CannotCommandATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\r\n\xc2\x9b"), "a\\x1b[2J\\x0d\n\\x9b");
    EXPECT_EQ(printable("Wójtowicz £"), "Wójtowicz £");
    EXPECT_EQ(in_quotes("one\ntwo"), "\"one...\"");
}

TEST(Text, IsCutBetweenCharacters) {
    EXPECT_EQ(whole_characters("a–b", 3), "a");
    EXPECT_EQ(whole_characters("a–b", 4), "a–");
    EXPECT_EQ(whole_characters("a–b", 9), "a–b");
    EXPECT_EQ(whole_characters("\x80\x80\x80\x80\x80\x80", 5).size(), 5);
    EXPECT_EQ(first_character("😀–"), "😀");
    EXPECT_EQ(first_character(""), "");
    EXPECT_EQ(in_quotes(std::string(99, 'a') + "–"), '"' + std::string(99, 'a') + "...\"");
}

TEST(Text, FiguresReadEasily) {
    EXPECT_EQ(with_commas(1'000'007), "1,000,007");
    EXPECT_EQ(with_si_prefix(23.44e9), "23.4 G");
    EXPECT_EQ(with_si_prefix(999.9e6), "1 G");
    EXPECT_EQ(describe_bytes(3 << 29), "1,610,612,736 bytes (1.5 GiB)");
}

} // namespace
} // namespace lifebreak
