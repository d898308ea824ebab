#include "testing/golly.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    if (lifebreak::golly_is_left_out()) {
        const std::string filter = GTEST_FLAG_GET(filter);
        GTEST_FLAG_SET(filter, filter + (filter.find('-') == std::string::npos ? "-" : ":") + "*Golly*");
    }
    // No test, and no program that one starts, may touch the user's own settings or scores.
    const lifebreak::ScratchFolder home;
    setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
    setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
    return RUN_ALL_TESTS();
}
