#include "testing/system.hpp"

#include <gtest/gtest.h>
#include <malloc.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace lifebreak {

std::filesystem::path make_temporary_folder() {
    std::string name = std::filesystem::temp_directory_path() / "lifebreak-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot create " + name);
    }
    return name;
}

std::string config_folder_variable() {
    return "XDG_CONFIG_HOME";
}

std::string data_folder_variable() {
    return "XDG_DATA_HOME";
}

void set_variable(const std::string& name, const std::string& value) {
    setenv(name.c_str(), value.c_str(), 1);
}

void with_pipe_of(std::string_view bytes, const std::function<void(const std::string&)>& read) {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    ASSERT_EQ(::write(ends[1], bytes.data(), bytes.size()), std::ssize(bytes));
    ::close(ends[1]);
    read("/dev/fd/" + std::to_string(ends[0]));
    ::close(ends[0]);
}

std::size_t heap_bytes_in_use() {
    return mallinfo2().uordblks;
}

std::vector<std::string> tests_for_other_systems() {
    return {};
}

} // namespace lifebreak
