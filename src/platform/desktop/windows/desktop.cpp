#include "platform/desktop/desktop.hpp"

#include "platform/windows/system.hpp"

#include <mmsystem.h>

namespace lifebreak::platform {
namespace {

bool errors_are_unseen = false;

} // namespace

// The program is a console program, since a shell neither waits for any other kind nor gives it Ctrl-C.
void become_desktop_program() {
    const DWORD errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
    const bool redirected = errors == FILE_TYPE_DISK || errors == FILE_TYPE_PIPE;
    DWORD first_user = 0;
    if (const bool shares_console = GetConsoleProcessList(&first_user, 1) > 1; !shares_console) {
        FreeConsole();
        errors_are_unseen = !redirected;
    }
    // Otherwise every wait is rounded up to 16 ms.
    timeBeginPeriod(1);
}

void show_error_on_desktop(std::string_view message) {
    if (errors_are_unseen) {
        MessageBoxW(nullptr, to_wide(message).c_str(), L"Lifebreak", MB_ICONERROR | MB_SETFOREGROUND);
    }
}

} // namespace lifebreak::platform
