#include "platform/pages.hpp"

#include <gtest/gtest.h>

namespace lifebreak::platform {
namespace {

TEST(Pages, KeepWhatFitsAndAreZeroBeyondIt) {
    std::size_t bytes = huge_page_bytes;
    auto* pages = static_cast<char*>(map_pages(bytes));
    pages[0] = 1;
    // The large step is more than Windows has kept room for.
    for (const std::size_t count : {3, 2, 3, 300, 1, 2}) {
        const std::size_t old_bytes = std::exchange(bytes, count * huge_page_bytes);
        pages[old_bytes - 1] = 2;
        pages = static_cast<char*>(remap_pages(pages, old_bytes, bytes));
        EXPECT_EQ(pages[0], 1);
        if (bytes > old_bytes) {
            EXPECT_EQ(pages[old_bytes - 1], 2);
            EXPECT_EQ(pages[bytes - 1], 0);
        }
    }
    unmap_pages(pages, bytes);
}

} // namespace
} // namespace lifebreak::platform
