#include "platform/windows/pipe.hpp"

#include <fmt/xchar.h>

#include <random>

namespace lifebreak::platform {
namespace {

constexpr DWORD pipe_bytes = 64 << 10;

} // namespace

// Only a pipe with a name can work in the background.
Pipe::Pipe(Direction direction) : event_{owning(CreateEventW(nullptr, TRUE, FALSE, nullptr))} {
    require(event_.is_open());
    transfer_.hEvent = native(event_);
    const bool to_child = direction == Direction::to_child;
    std::random_device random;
    const std::wstring name =
        fmt::format(LR"(\\.\pipe\lifebreak-{}-{:08x}{:08x})", GetCurrentProcessId(), random(), random());
    const DWORD access = to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    own_end_ = owning(CreateNamedPipeW(name.c_str(), access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                       PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr));
    require(own_end_.is_open());
    // Node.js and others ask after a pipe's state and set it, which needs the attributes.
    const DWORD child_access = to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    child_end_ = owning(CreateFileW(name.c_str(), child_access, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    require(child_end_.is_open());
}

bool Pipe::receive(std::string& received) {
    const auto read_on = [&] {
        if (is_open() && !busy_) {
            buffer_.resize(pipe_bytes);
            started(ReadFile(native(own_end_), buffer_.data(), pipe_bytes, nullptr, &transfer_));
        }
    };
    read_on();
    const DWORD count = finish();
    received.append(buffer_, 0, count);
    read_on();
    return count > 0;
}

void Pipe::send(std::string& unsent) {
    finish();
    if (is_open() && !busy_ && !unsent.empty()) {
        buffer_ = std::exchange(unsent, {});
        started(WriteFile(native(own_end_), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &transfer_));
        finish();
    }
}

void Pipe::close() {
    if (std::exchange(busy_, false)) {
        // The system uses the buffer until it has confirmed this.
        CancelIoEx(native(own_end_), &transfer_);
        DWORD count = 0;
        GetOverlappedResult(native(own_end_), &transfer_, &count, TRUE);
    }
    own_end_ = {};
}

void Pipe::started(BOOL at_once) {
    busy_ = at_once != FALSE || GetLastError() == ERROR_IO_PENDING;
    if (!busy_) {
        close();
    }
}

DWORD Pipe::finish() {
    DWORD count = 0;
    if (busy_ && HasOverlappedIoCompleted(&transfer_)) {
        busy_ = false;
        if (GetOverlappedResult(native(own_end_), &transfer_, &count, FALSE) == FALSE) {
            close();
        }
    }
    return count;
}

} // namespace lifebreak::platform
