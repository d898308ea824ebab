#include "platform/child_process.hpp"

#include "platform/exit_code.hpp"
#include "testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace lifebreak::platform {
namespace {

TEST(ChildProcess, PassesOnMoreThanAPipeHolds) {
    ChildProcess child{{"cat", contents_of("/bin/cat")}, {}};
    const std::string text(1 << 20, 'x');
    child.send(text);
    while (child.output().size() < text.size() && child.exchange(1000)) {
    }
    EXPECT_TRUE(child.output() == text);
    EXPECT_EQ(crash_name(child.stop()), "SIGKILL");
}

TEST(ChildProcess, ReportsItsErrorsAndItsExitCode) {
    ChildProcess child{{"sh", contents_of("/bin/sh")}, {}};
    child.send("echo wrong >&2; exit 3\n");
    while (child.exchange(1000)) {
    }
    EXPECT_EQ(child.errors(), "wrong\n");
    EXPECT_EQ(child.stop(), 3);
    EXPECT_EQ(crash_name(3), std::nullopt);
}

} // namespace

} // namespace lifebreak::platform
