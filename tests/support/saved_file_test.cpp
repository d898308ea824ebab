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

TEST(SavedFile, RemovesOnlyTheTemporariesThatAKilledProgramLeft) {
    const ScratchFolder folder;
    fs::create_directory(folder / ".lifebreak-0000000a.tmp");
    folder.write(".lifebreak-0000000a.tmp/inside", "half");
    folder.write(".lifebreak-0000000b.tmp", "half");
    fs::last_write_time(folder.write(".lifebreak-0000000c.tmp", ""),
                        fs::file_time_type::clock::now() - std::chrono::hours{1});
    const std::string in_use = folder.write(".lifebreak-0000000d.tmp", "half");
    const auto lock = platform::lock_path(in_use);
    const std::string just_made = folder.write(".lifebreak-0000000e.tmp", "");
    const std::string mine = folder.write(".lifebreak-my-notes.tmp", "mine");
    save_file(folder / "a", "new");
    EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator{folder.path()}, {}),
                testing::UnorderedElementsAre(folder / "a", in_use, just_made, mine));
}

TEST(SavedFile, IsLockedWhileItIsWritten) {
    const ScratchFolder folder;
    const SavedFile file{folder / "a"};
    EXPECT_FALSE(platform::lock_path(file.path_in_use()));
}

TEST(SavedFile, NamesTheFileAndTheCause) {
    const ScratchFolder folder;
    EXPECT_THAT(error_of<RunError>([&] { save_file(folder / "missing/a", "x"); }),
                testing::EndsWith(folder / "missing/a" + ": No such file or directory"));
}

} // namespace
} // namespace lifebreak
