#include "testing/errors.hpp"
#include "json/parsing.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

std::string list_of(std::string_view item, std::size_t bytes) {
    std::string text = "[";
    while (text.size() < bytes) {
        text.append(item) += ',';
    }
    text.back() = ']';
    return text;
}

std::string refusal_of(const std::string& text) {
    return error_of([&] { return parse_json(text); });
}

TEST(StoredJson, NamesWhatIsWrongWithIt) {
    EXPECT_EQ(refusal_of(R"({"a": [1,)"), "it is cut short");
    EXPECT_EQ(refusal_of(R"({"a"; 1})"), "it is not JSON at byte 5");
    EXPECT_EQ(refusal_of("[1e999]"), "a number in it is far too large");
    EXPECT_EQ(refusal_of(std::string(33, '[') + std::string(33, ']')), "it is nested more than 32 deep");
    EXPECT_EQ(refusal_of(std::string(32, '[') + std::string(32, ']')), "no error");
}

TEST(StoredJson, IsRefusedIfItIsDenserThanAReplayCanBe) {
    for (const char* item : {"0", "[]", "{}", R"("")", R"({"":0})"}) {
        EXPECT_EQ(refusal_of(list_of(item, 30 << 20)), "it holds far more values than such a file can") << item;
    }
}

TEST(StoredJson, MayHoldAnInputForEveryTickOfHours) {
    constexpr int ticks = 1'000'000;
    std::string text = "[[0,0]";
    for (int tick = 1; tick < ticks; ++tick) {
        text.append(",[").append(std::to_string(tick)).append(",1]");
    }
    EXPECT_EQ(parse_json(text + ']').size(), ticks);
}

} // namespace
} // namespace lifebreak
