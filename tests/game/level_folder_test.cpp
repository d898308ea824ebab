#include "game/level_folder.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

class SavedLevels : public testing::Test {
protected:
    LevelFolder open() {
        return {scratch_.path(), [this](const std::string& error) { skipped_.push_back(error); }};
    }

    std::vector<std::string> names() {
        const LevelFolder folder = open();
        std::vector<std::string> found(folder.levels().size());
        std::ranges::transform(folder.levels(), found.begin(), [](const SavedLevel& one) { return one.level.name; });
        return found;
    }

    ScratchFolder scratch_;
    std::vector<std::string> skipped_;
    Level level_ = parse_level("#N ../Mine\n3o!", "test");
};

TEST_F(SavedLevels, ASecondOfOneNameGetsANumberAndAnEditKeepsItsFile) {
    LevelFolder folder = open();
    const SavedLevel first = folder.save(level_, {});
    EXPECT_EQ(first.file.parent_path(), scratch_.path());
    folder.save(level_, {});
    level_.lives = 9;
    EXPECT_EQ(folder.save(level_, first.file).file, first.file);
    EXPECT_THAT(names(), testing::UnorderedElementsAre("../Mine", "../Mine 2"));
    EXPECT_EQ(load_level(first.file.string()), level_);
}

TEST_F(SavedLevels, NeitherDeletingNorEditingLosesAFileThatWasWrittenByHand) {
    const std::string text = "#N Old\n#C Notes that no level holds.\n3o!";
    const std::string edited = scratch_.write("edited.rle", text);
    const std::string deleted = scratch_.write("deleted.rle", text);
    LevelFolder folder = open();
    folder.save(level_, edited);
    EXPECT_EQ(contents_of(folder.remove(deleted)), text);
    EXPECT_EQ(contents_of(scratch_ / "deleted/edited.rle"), text);
    EXPECT_THAT(names(), testing::ElementsAre("../Mine"));
}

TEST_F(SavedLevels, ABadFileIsNamedAndTheOthersAreListed) {
    scratch_.write("bad.rle", "#C level.lives = 0\n3o!");
    scratch_.write("good.rle", "#N Good\n3o!");
    EXPECT_THAT(names(), testing::ElementsAre("Good"));
    EXPECT_THAT(skipped_, testing::ElementsAre(testing::HasSubstr("bad.rle")));
}

} // namespace
} // namespace lifebreak
