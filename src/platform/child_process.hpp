#pragma once

#include "platform/handle.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace lifebreak::platform {

/// A program that is started from its bytes, and so needs no installing.
class ProgramImage {
public:
    /// Throws a std::system_error.
    ProgramImage(std::string name, std::string_view bytes);

private:
    friend class ChildProcess;

    std::string name_;
    Handle file_;
    std::filesystem::path path_;
};

/// A running program and the pipes to its standard streams. Ctrl-C does not reach it, and it ends when this object
/// does. With platform/sandbox/parent.hpp it can also end when this process is killed.
class ChildProcess {
public:
    struct Options {
        std::vector<std::string> arguments;
        bool inherits_environment = false;
        /// Whether `stop` asks it to end and waits for that, rather than killing it.
        bool stops_gracefully = false;
    };

    /// Throws a std::system_error if it cannot start.
    ChildProcess(const ProgramImage& program, Options options);
    /// The same for an installed program, which gets this one's environment. No shell is involved.
    ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Never waits: what does not fit in the pipe goes out during `exchange`.
    void send(std::string_view bytes);
    [[nodiscard]] bool is_sending() const;
    /// The program then reads the end of its input. Call it when nothing is being sent.
    void close_input();

    /// Waits that long at most for bytes to move either way. Returns false once the process has ended and all of its
    /// output has been read.
    bool exchange(int milliseconds);

    // What has arrived. The caller removes what it has dealt with.
    [[nodiscard]] std::string& output() { return output_; }
    [[nodiscard]] std::string& errors() { return errors_; }

    /// Ends the process if it still runs, and returns its exit code as a shell would.
    int stop();

private:
    /// What each system needs to know of the process and its pipes.
    struct State;

    std::unique_ptr<State> state_;
    std::string output_;
    std::string errors_;
};

} // namespace lifebreak::platform
