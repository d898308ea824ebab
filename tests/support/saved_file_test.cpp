#include "support/saved_file.hpp"
#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;

TEST(SavedFile, LeavesTheOldFileAndNothingElseUnlessCommitted) {
    const ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    SavedFile{path}.write("new");
    EXPECT_EQ(contents_of(path), "old");
    save_file(path, "new");
    EXPECT_EQ(contents_of(path), "new");
    EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 1);
}

TEST(SavedFile, KeepsLinksAndPrivacy) {
    const ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(path, folder / "link");
    save_file(folder / "link", "new");
    EXPECT_EQ(contents_of(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    fs::permissions(path, fs::perms::all);
    save_file(path, "newer");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::all);
}

TEST(SavedFile, NamesTheFileAndTheCause) {
    const ScratchFolder folder;
    EXPECT_THAT(error_of<RunError>([&] { save_file(folder / "missing/a", "x"); }),
                testing::EndsWith("missing/a: No such file or directory"));
}

} // namespace
} // namespace lifebreak
