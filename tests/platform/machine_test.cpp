#include "platform/machine.hpp"

#include "platform/linux/cpuinfo.hpp"

#include <gmock/gmock.h>

#include <sstream>
#include <thread>

namespace lifebreak::platform {
namespace {

TEST(ProcessorName, IsTheFirstModelNameListed) {
    std::istringstream x86{"processor\t: 0\nmodel\t\t: 97\nmodel name\t: Chip 9: Mark 2  \n\nmodel name\t: Other\n"};
    EXPECT_EQ(model_name_in(x86), "Chip 9: Mark 2");
    std::istringstream arm{"processor\t: 0\nCPU part\t: 0xd0c\nmodel name\t:\n"};
    EXPECT_EQ(model_name_in(arm), std::nullopt);
    EXPECT_NE(processor_name(), "");
}

TEST(Cores, AThreadIsKeptToThoseItChooses) {
    const std::vector<int> all = allowed_cores();
    ASSERT_FALSE(all.empty());
    std::thread{[&] {
        keep_to_cores(std::span{all}.last(1));
        EXPECT_THAT(allowed_cores(), testing::ElementsAre(all.back()));
        EXPECT_EQ(current_core(), all.back());
    }}.join();
    EXPECT_EQ(allowed_cores(), all);
}

} // namespace
} // namespace lifebreak::platform
