#include "support/saved_file.hpp"
#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;

TEST(SavedFile, FollowsLinksToAFileThatIsNotThereYet) {
    const ScratchFolder folder;
    fs::create_directory(folder / "far");
    fs::create_symlink("far/second", folder / "first");
    fs::create_symlink("a", folder / "far/second");
    save_file(folder / "first", "new");
    EXPECT_EQ(contents_of(folder / "far/a"), "new");
    EXPECT_TRUE(platform::is_link(folder / "first") && platform::is_link(folder / "far/second"));

    fs::create_symlink("circle", folder / "circle");
    EXPECT_THAT(error_of<RunError>([&] { save_file(folder / "circle", "x"); }), testing::HasSubstr("cannot write"));
    EXPECT_TRUE(platform::is_link(folder / "circle"));
}

} // namespace
} // namespace lifebreak
