#pragma once

#include "testing/scratch_folder.hpp"

#include <memory>
#include <string>
#include <vector>

namespace lifebreak {

struct Command {
    /// The program, looked up on PATH, and its arguments. No shell is involved.
    std::vector<std::string> arguments;
    /// Changes to the environment: "NAME=value" sets, "NAME" removes.
    std::vector<std::string> environment;
    std::string input;
};

struct Outcome {
    /// 128 plus the signal if one ended it.
    int exit_code = 0;
    std::string output;
    std::string errors;
};

/// A running program. It is killed at the end of the scope, and when the test program dies.
class Process {
public:
    explicit Process(const Command& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] int id() const;
    [[nodiscard]] std::string output_so_far() const;
    [[nodiscard]] std::string errors_so_far() const;
    [[nodiscard]] bool catches_ctrl_c() const;
    void press_ctrl_c() const;
    /// Its exit code is then 137.
    void kill() const;
    /// Only Linux has this.
    void send_signal(int signal) const;
    Outcome wait();

private:
    struct State;

    ScratchFolder streams_;
    std::unique_ptr<State> state_;
};

Outcome run_process(const Command& command);

/// The same command, whose program then finds no Vulkan driver.
[[nodiscard]] Command without_vulkan(Command command);

} // namespace lifebreak
