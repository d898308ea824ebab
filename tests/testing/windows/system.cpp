#include "testing/system.hpp"

#include "platform/windows/system.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <malloc.h>

#include <cstdlib>
#include <random>
#include <thread>

namespace lifebreak {

// No single code page has all the letters of this name, and a shell would split it.
std::filesystem::path make_temporary_folder() {
    for (;;) {
        auto folder =
            std::filesystem::temp_directory_path() / fmt::format("Игры 日本語 & co {:08x}", std::random_device{}());
        if (std::filesystem::create_directory(folder)) {
            return folder;
        }
    }
}

std::string config_folder_variable() {
    return "APPDATA";
}

std::string data_folder_variable() {
    return "LOCALAPPDATA";
}

void set_variable(const std::string& name, const std::string& value) {
    _wputenv_s(platform::to_wide(name).c_str(), platform::to_wide(value).c_str());
}

void with_pipe_of(std::string_view bytes, const std::function<void(const std::string&)>& read) {
    const std::string name = fmt::format(R"(\\.\pipe\lifebreak-test-{:08x})", std::random_device{}());
    platform::Handle pipe =
        platform::owning(CreateNamedPipeA(name.c_str(), PIPE_ACCESS_OUTBOUND, 0, 1, 0, 0, 0, nullptr));
    ASSERT_TRUE(pipe.is_open());
    const std::jthread writer{[bytes, &pipe] {
        const platform::Handle own = std::move(pipe);
        DWORD count = 0;
        ConnectNamedPipe(platform::native(own), nullptr);
        WriteFile(platform::native(own), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
        FlushFileBuffers(platform::native(own));
    }};
    read(name);
}

std::size_t heap_bytes_in_use() {
    std::size_t bytes = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
        bytes += block._useflag == _USEDENTRY ? block._size : 0;
    }
    return bytes;
}

} // namespace lifebreak
