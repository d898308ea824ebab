#pragma once

#include "platform/windows/system.hpp"

namespace lifebreak::platform {

/// This process's end of a pipe to a child. Reading and writing go on in the background, so that one thread can wait
/// for several pipes.
class Pipe {
public:
    enum class Direction { to_child, from_child };

    /// Throws a std::system_error.
    explicit Pipe(Direction direction);
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { close(); }

    /// The other end, which waits as programs expect of their standard streams.
    [[nodiscard]] Handle take_child_end() { return std::move(child_end_); }

    /// Adds what has arrived to `received`, and goes on reading. Returns whether there was anything.
    bool receive(std::string& received);
    /// Takes `unsent` and starts to write it, unless earlier bytes are still on their way.
    void send(std::string& unsent);

    /// False once the child has closed its end.
    [[nodiscard]] bool is_open() const { return own_end_.is_open(); }
    [[nodiscard]] bool is_busy() const { return busy_; }
    /// Is signalled when the read or write that keeps it busy is over.
    [[nodiscard]] HANDLE event() const { return transfer_.hEvent; }
    void close();

private:
    void started(BOOL at_once);
    /// Ends a transfer that is over, and returns how many bytes it moved.
    DWORD finish();

    Handle own_end_;
    Handle child_end_;
    Handle event_;
    OVERLAPPED transfer_{};
    std::string buffer_;
    bool busy_ = false;
};

} // namespace lifebreak::platform
