#include "platform/linux/cgroup.hpp"
#include "testing/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace lifebreak::platform {
namespace {

std::optional<std::uint64_t> limit_for(const std::string& membership, const ScratchFolder& root) {
    std::istringstream lines{membership};
    return cgroup_memory_limit(lines, root.path());
}

TEST(ControlGroups, TheLowestLimitOnTheWayToTheGroupCounts) {
    const ScratchFolder root;
    std::filesystem::create_directories(root / "user.slice/run:1.scope/leaf");
    root.write("user.slice/run:1.scope/leaf/memory.max", "max\n");
    EXPECT_EQ(limit_for("0::/user.slice/run:1.scope/leaf\n", root), std::nullopt);
    root.write("user.slice/memory.max", "9000\n");
    root.write("user.slice/run:1.scope/memory.max", "7000\n");
    EXPECT_EQ(limit_for("0::/user.slice/run:1.scope/leaf\n", root), 7000);
    root.write("memory.max", "5000\n");
    EXPECT_EQ(limit_for("0::/\n", root), 5000);
}

TEST(ControlGroups, AVersionOneContainerSeesItsGroupAsTheRoot) {
    const ScratchFolder root;
    std::filesystem::create_directory(root / "memory");
    root.write("memory/memory.limit_in_bytes", "268435456\n");
    EXPECT_EQ(limit_for("5:cpu,cpuacct:/docker/1f\n4:memory:/docker/1f\n0::/\n", root), 256 << 20);
    EXPECT_EQ(limit_for("5:cpu,cpuacct:/docker/1f\n", root), std::nullopt);
}

} // namespace
} // namespace lifebreak::platform
