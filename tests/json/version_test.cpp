#include "testing/errors.hpp"
#include "json/fields.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

ParsedJson file_of_version(std::uint64_t version) {
    return {{"version", version}};
}

TEST(StoredVersions, EachUpToTheNewestIsAcceptedAndReported) {
    for (std::uint64_t version = 1; version <= 3; ++version) {
        EXPECT_EQ(check_version(file_of_version(version), 3), version);
    }
}

TEST(StoredVersions, AnyOtherIsRefusedWithThoseThatCanBeRead) {
    const auto refusal = [](const ParsedJson& file, std::uint64_t newest) {
        return error_of([&] { return check_version(file, newest); });
    };
    EXPECT_EQ(refusal(file_of_version(2), 1), "it has version 2, and this Lifebreak reads version 1");
    EXPECT_EQ(refusal(file_of_version(4), 3), "it has version 4, and this Lifebreak reads versions 1 to 3");
    EXPECT_EQ(refusal(file_of_version(0), 3), "it has version 0, and this Lifebreak reads versions 1 to 3");
    EXPECT_EQ(refusal(ParsedJson::object(), 3), R"("version" is missing)");
}

} // namespace
} // namespace lifebreak
