#pragma once

#include "testing/scratch_folder.hpp"

#include <sys/types.h>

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

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] std::string output_so_far() const;
    [[nodiscard]] std::string errors_so_far() const;
    void send_signal(int signal) const;
    Outcome wait();

private:
    ScratchFolder streams_;
    pid_t id_ = 0;
};

Outcome run_process(const Command& command);

} // namespace lifebreak
