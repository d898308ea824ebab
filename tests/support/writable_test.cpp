#include "support/writable.hpp"
#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

std::string refusal_of(const std::string& path) {
    return error_of([&] { check_writable(path); });
}

TEST(Writable, AGoodPathIsLeftAsItWas) {
    const ScratchFolder folder;
    EXPECT_EQ(refusal_of(folder / "new.md"), "no error");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    EXPECT_EQ(refusal_of(folder.write("old.md", "kept")), "no error");
    EXPECT_EQ(contents_of(folder / "old.md"), "kept");
}

TEST(Writable, ABadPathIsRefusedWithTheCause) {
    const ScratchFolder folder;
    EXPECT_THAT(refusal_of(folder / "missing/new.md"), testing::HasSubstr("there is no folder"));
    EXPECT_THAT(refusal_of(folder.path().string()), testing::HasSubstr("it is a folder"));
    EXPECT_THAT(refusal_of(folder / std::string(300, 'a')), testing::HasSubstr("too long"));
}

} // namespace
} // namespace lifebreak
