#include "platform/machine.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace lifebreak::platform {
namespace {

TEST(Machine, HasANamedProcessorAndSomeMemory) {
    EXPECT_THAT(processor_name(), testing::Not(testing::AnyOf("", testing::EndsWith(" "))));
    EXPECT_GT(installed_memory_bytes(), 256U << 20);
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
