#include "testing/golly.hpp"
#include "testing/scratch_folder.hpp"
#include "testing/system.hpp"

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    std::vector<std::string> left_out = lifebreak::tests_for_other_systems();
    if (lifebreak::golly_is_left_out()) {
        left_out.emplace_back("*Golly*");
    }
    for (const std::string& pattern : left_out) {
        std::string filter = GTEST_FLAG_GET(filter);
        filter += filter.find('-') == std::string::npos ? '-' : ':';
        GTEST_FLAG_SET(filter, filter + pattern);
    }
    // No test, and no program that one starts, may touch the user's own settings or scores.
    const lifebreak::ScratchFolder home;
    lifebreak::set_variable(lifebreak::config_folder_variable(), home / "config");
    lifebreak::set_variable(lifebreak::data_folder_variable(), home / "data");
    return RUN_ALL_TESTS();
}
