#include "platform/files.hpp"

#include "testing/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <thread>

namespace lifebreak::platform {
namespace {

TEST(ReplaceFile, WaitsForAReaderToLetGo) {
    const ScratchFolder folder;
    const std::string old_file = folder.write("old", "1");
    std::ifstream reader{old_file};
    const std::jthread scanner{[&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        reader.close();
    }};
    EXPECT_FALSE(replace_file(folder.write("new", "2"), old_file));
    EXPECT_EQ(contents_of(old_file), "2");
}

TEST(ReplaceFile, LeavesBothFilesIfAReaderNeverDoes) {
    const ScratchFolder folder;
    const std::ifstream reader{folder.write("old", "1")};
    EXPECT_TRUE(replace_file(folder.write("new", "2"), folder / "old"));
    EXPECT_EQ(contents_of(folder / "old"), "1");
    EXPECT_EQ(contents_of(folder / "new"), "2");
}

TEST(Paths, AreReadAndWrittenAsUtf8) {
    const std::string name = "Игры 日本語 😀 & é😀";
    EXPECT_EQ(std::filesystem::path{name}.native(), L"Игры 日本語 😀 & é😀");
    EXPECT_EQ(std::filesystem::path{name}.string(), name);
}

TEST(FileNames, NeverNameAStreamADriveOrADevice) {
    EXPECT_EQ(as_file_name("C:gun?.rle"), "C_gun_.rle");
    EXPECT_EQ(as_file_name("Nul.rle"), "_Nul.rle");
    EXPECT_EQ(as_file_name("com7"), "_com7");
    EXPECT_EQ(as_file_name("cone 日本語.rle"), "cone 日本語.rle");
}

} // namespace
} // namespace lifebreak::platform
