#include "testing/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

namespace lifebreak {
namespace {

/// The command behind env(1), which applies the changes to the environment and reports a missing program.
std::vector<std::string> through_env(const Command& command) {
    std::vector<std::string> words{"/usr/bin/env"};
    std::vector<std::string> settings;
    for (const std::string& change : command.environment) {
        if (change.find('=') == std::string::npos) {
            words.push_back("--unset=" + change);
        } else {
            settings.push_back(change);
        }
    }
    words.insert(words.end(), settings.begin(), settings.end());
    words.insert(words.end(), command.arguments.begin(), command.arguments.end());
    return words;
}

} // namespace

struct Process::State {
    pid_t id = 0;
};

Process::Process(const Command& command) : state_{std::make_unique<State>()} {
    std::vector<std::string> words = through_env(command);
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        arguments[i] = words[i].data();
    }
    const std::array files{streams_.write("input", command.input), streams_.write("output", ""),
                           streams_.write("errors", "")};
    state_->id = fork();
    if (state_->id < 0) {
        throw std::runtime_error("cannot start " + command.arguments.front());
    }
    if (state_->id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        for (int stream = 0; stream < 3; ++stream) {
            dup2(open(files[stream].c_str(), O_RDWR | O_CLOEXEC), stream);
        }
        execv(arguments[0], arguments.data());
        _exit(127);
    }
}

Process::~Process() {
    if (state_->id > 0) {
        send_signal(SIGKILL);
        waitpid(state_->id, nullptr, 0);
    }
}

int Process::id() const {
    return state_->id;
}

// The kernel lists the signals that a process catches as a mask, in which SIGINT is 2.
bool Process::catches_ctrl_c() const {
    const std::string status = contents_of("/proc/" + std::to_string(id()) + "/status");
    return (std::stoull(status.substr(status.find("SigCgt:") + 7), nullptr, 16) & 2U) != 0;
}

void Process::press_ctrl_c() const {
    send_signal(SIGINT);
}

void Process::kill() const {
    send_signal(SIGKILL);
}

void Process::send_signal(int signal) const {
    if (state_->id > 0) {
        ::kill(state_->id, signal);
    }
}

Outcome Process::wait() {
    int status = 0;
    waitpid(std::exchange(state_->id, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output_so_far(), errors_so_far()};
}

Command without_vulkan(Command command) {
    command.environment.insert(command.environment.end(), {"VK_DRIVER_FILES", "VK_ICD_FILENAMES=/nonexistent.json"});
    return command;
}

} // namespace lifebreak
