#pragma once

#include "platform/windows/system.hpp"

#include <array>
#include <filesystem>
#include <optional>
#include <span>

namespace lifebreak::platform {

/// Joins words so that the C library of the program that is given them splits them into the same words again.
[[nodiscard]] std::wstring command_line_of(std::span<const std::string> words);

struct Launch {
    std::filesystem::path program;
    std::wstring command_line;
    /// Its standard input, output and error. It inherits nothing else.
    std::array<HANDLE, 3> streams;
    /// Each variable ends with a null character. Without it, the program gets this one's.
    std::optional<std::wstring> environment;
    /// DETACHED_PROCESS or CREATE_NO_WINDOW. Either keeps it from this console's Ctrl-C.
    DWORD console;
};

/// A process and all that it starts. They end with this object, or when this process ends, however that happens.
class ProcessTree {
public:
    /// Throws a std::system_error.
    explicit ProcessTree(Launch launch);

    /// Whether the first process has ended, after waiting that long at most.
    bool wait(DWORD milliseconds) const;
    /// Ends those that still run, and returns the first one's exit code.
    int stop() const;
    [[nodiscard]] DWORD id() const { return GetProcessId(native(process_)); }

private:
    Handle job_;
    Handle process_;
};

} // namespace lifebreak::platform
