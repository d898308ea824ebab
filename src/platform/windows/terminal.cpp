#include "platform/terminal.hpp"

#include "platform/windows/system.hpp"

namespace lifebreak::platform {

bool standard_input_is_file() {
    return GetFileType(GetStdHandle(STD_INPUT_HANDLE)) == FILE_TYPE_DISK;
}

bool standard_output_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != FALSE;
}

std::optional<int> standard_error_columns() {
    CONSOLE_SCREEN_BUFFER_INFO console{};
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console) == FALSE) {
        return std::nullopt;
    }
    return console.srWindow.Right - console.srWindow.Left + 1;
}

} // namespace lifebreak::platform
