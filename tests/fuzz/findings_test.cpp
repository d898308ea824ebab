#include "targets.hpp"
#include "testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

TEST(FuzzCorpus, EveryStartingPointAndFindingIsReadOrRefused) {
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{LIFEBREAK_TEST_FOLDER "/corpus"}) {
        if (entry.is_regular_file()) {
            EXPECT_NO_THROW(fuzz(entry.path().parent_path().filename().string(), contents_of(entry))) << entry;
            ++files;
        }
    }
    EXPECT_GT(files, 0);
}

} // namespace
} // namespace lifebreak
