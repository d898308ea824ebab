#include "patterns/file_format.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

TEST(FileFormats, EachOfferedExtensionLeadsBackToItsOwnFormat) {
    for (const FormatWriting& offered : offered_formats()) {
        const std::string extension{offered.extension};
        SCOPED_TRACE(extension);
        ASSERT_NE(writing_for("world" + extension), nullptr);
        EXPECT_EQ(writing_for("world" + extension)->write, offered.write);
        EXPECT_NE(offered.description, "");
        EXPECT_THAT(offered_extensions(), HasSubstr(extension));
        EXPECT_THAT(accepted_extensions(), HasSubstr(extension));
    }
}

TEST(FileFormats, AnAliasIsAcceptedButNotOffered) {
    EXPECT_EQ(writing_for("A.TXT"), writing_for("a.cells"));
    EXPECT_THAT(accepted_extensions(), HasSubstr(".cells, .txt"));
    EXPECT_THAT(offered_extensions(), testing::Not(HasSubstr(".txt")));
}

TEST(FileFormats, ANameWithoutAKnownExtensionHasNoFormat) {
    for (const char* path : {"", "rle", "a.gz", "a.rle.old"}) {
        EXPECT_EQ(writing_for(path), nullptr) << path;
    }
}

TEST(FileFormats, RleIsOfferedFirstAndAPictureLast) {
    EXPECT_EQ(offered_formats().front().extension, ".rle");
    EXPECT_TRUE(offered_formats().back().is_picture);
}

} // namespace
} // namespace lifebreak
