#include "support/writable.hpp"
#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <gtest/gtest.h>
#include <sys/stat.h>

namespace lifebreak {
namespace {

TEST(Writable, APipeIsNotOpened) {
    const ScratchFolder folder;
    ASSERT_EQ(::mkfifo((folder / "pipe.md").c_str(), 0600), 0);
    EXPECT_EQ(error_of([&] { check_writable(folder / "pipe.md"); }), "no error");
}

} // namespace
} // namespace lifebreak
