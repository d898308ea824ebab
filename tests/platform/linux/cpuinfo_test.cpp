#include "platform/linux/cpuinfo.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace lifebreak::platform {
namespace {

TEST(ProcessorName, IsTheFirstModelNameListed) {
    std::istringstream x86{"processor\t: 0\nmodel\t\t: 97\nmodel name\t: Chip 9: Mark 2  \n\nmodel name\t: Other\n"};
    EXPECT_EQ(model_name_in(x86), "Chip 9: Mark 2");
    std::istringstream arm{"processor\t: 0\nCPU part\t: 0xd0c\nmodel name\t:\n"};
    EXPECT_EQ(model_name_in(arm), std::nullopt);
}

} // namespace
} // namespace lifebreak::platform
