#include "platform/process.hpp"
#include "platform/sandbox/confinement.hpp"
#include "platform/windows/system.hpp"

#include <fstream>
#include <iostream>
#include <span>
#include <vector>

namespace lifebreak {
namespace {

/// Does what a bot must not, if the word names something.
void misbehave(const std::string& word) {
    if (word == "hang") {
        Sleep(INFINITE);
    } else if (word == "exit") {
        std::exit(3);
    } else if (word == "crash") {
        TerminateProcess(GetCurrentProcess(), STATUS_ACCESS_VIOLATION);
    } else if (word == "ramble" || word == "flood") {
        while ((word == "flood" ? std::cerr : std::cout) << std::string(4096, 'x') << std::flush) {
        }
    }
}

/// Logs its arguments and walks left, with Windows's line ends. The last argument says what it does at message 10.
void play_territory(std::span<const std::string> words) {
    std::string log;
    for (const std::string& word : words) {
        log += '<' + word.substr(0, 200) + '>';
    }
    std::cerr << log + "\r\n";
    int count = 0;
    for (std::string line; std::getline(std::cin, line);) {
        if (++count == 10) {
            misbehave(words.back());
        }
        std::cout << line.substr(0, line.find_first_of(",}")) << ",\"direction\":\"left\"}\r" << std::endl;
    }
}

/// Says what a confined process could still do.
void try_limits(const std::string& file, const char* own_file) {
    constexpr std::size_t limit = 64 << 20;
    std::cout << (platform::confine_process(limit) ? "confined" : "free");
    if (VirtualAlloc(nullptr, 2 * limit, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE) != nullptr) {
        std::cout << ", grew";
    }
    if (std::ofstream{file}) {
        std::cout << ", wrote";
    }
    STARTUPINFOA startup{.cb = sizeof startup};
    if (PROCESS_INFORMATION started{}; CreateProcessA(own_file, nullptr, nullptr, nullptr, FALSE, DETACHED_PROCESS,
                                                      nullptr, nullptr, &startup, &started) != FALSE) {
        std::cout << ", started a process";
    }
}

} // namespace
} // namespace lifebreak

int main(int argc, char** argv) {
    lifebreak::platform::prepare_process();
    const std::vector<std::string> words{argv + 1, argv + argc};
    const std::string task = words.empty() ? "fail" : words.front();
    if (task == "fail") {
        std::cerr << "wrong\n";
        return 3;
    }
    if (task == "copy") {
        std::cout << std::cin.rdbuf();
    } else if (task == "list") {
        for (const std::string& word : std::span{words}.subspan(1)) {
            std::cout << '<' << word << '>';
        }
    } else if (task == "crash" || task == "hang") {
        lifebreak::misbehave(task);
    } else if (task == "limits") {
        lifebreak::try_limits(words.at(1), argv[0]);
    } else {
        lifebreak::play_territory(words);
    }
}
