#pragma once

#include "arena/descriptor.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lifebreak {

/// A running lifebreak-bot and the pipes to it. It ends, with all that it started, when this object or the host does.
class BotProcess {
public:
    /// With a shell command for an exec: bot, and without one for a script. Throws a RunError if it cannot start.
    explicit BotProcess(const std::optional<std::string>& command);
    BotProcess(const BotProcess&) = delete;
    BotProcess& operator=(const BotProcess&) = delete;
    ~BotProcess() { stop(); }

    /// Never waits: what does not fit in the pipe goes out during `exchange`.
    void send(std::string_view bytes);

    /// Waits that long at most for bytes to move either way. Returns false once the process has ended and all of its
    /// output has been read.
    bool exchange(int milliseconds);

    // What has arrived. The caller removes what it has dealt with.
    [[nodiscard]] std::string& output() { return output_; }
    [[nodiscard]] std::string& errors() { return errors_; }

    /// Returns the exit code as a shell would: 128 plus the signal, if one ended it.
    int stop();

private:
    struct Pipe {
        Descriptor reader;
        Descriptor writer;
    };

    static Pipe open_pipe();
    void flush();

    /// Its reader stays open here too, so that writing to a bot that has died raises no SIGPIPE.
    Pipe input_ = open_pipe();
    Pipe lifeline_ = open_pipe();
    Descriptor output_reader_;
    Descriptor errors_reader_;
    pid_t id_ = 0;
    int stop_signal_;
    int exit_code_ = 0;
    std::string unsent_;
    std::string output_;
    std::string errors_;
};

} // namespace lifebreak
