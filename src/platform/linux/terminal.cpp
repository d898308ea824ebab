#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <filesystem>

namespace lifebreak::platform {

bool standard_input_is_file() {
    std::error_code unknown;
    return std::filesystem::is_regular_file("/dev/stdin", unknown);
}

bool standard_output_is_terminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

std::optional<int> standard_error_columns() {
    winsize terminal{};
    if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal) != 0) {
        return std::nullopt;
    }
    return terminal.ws_col;
}

} // namespace lifebreak::platform
