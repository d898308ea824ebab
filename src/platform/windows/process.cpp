#include "platform/process.hpp"

#include "platform/windows/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>

namespace lifebreak::platform {
namespace {

std::atomic<void (*)(StopRequest)> stop_handler = nullptr;

// The console outlives this program, so it is left as it was found.
UINT found_code_page = 0;
DWORD found_mode = 0;

void restore_console() {
    SetConsoleOutputCP(found_code_page);
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), found_mode);
}

BOOL WINAPI on_console_event(DWORD event) {
    void (*handler)(StopRequest) = stop_handler;
    if (handler == nullptr) {
        restore_console();
        return FALSE;
    }
    if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) {
        handler(StopRequest::ctrl_c);
        return TRUE;
    }
    handler(StopRequest::termination);
    // A closing console ends the program as soon as this returns, and otherwise allows it five seconds.
    Sleep(INFINITE);
    return TRUE;
}

void listen_to_console() {
    [[maybe_unused]] static const BOOL listening = SetConsoleCtrlHandler(on_console_event, TRUE);
}

} // namespace

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

void on_stop_requests(void (*handler)(StopRequest)) {
    stop_handler = handler;
    listen_to_console();
}

void exit_at_once(int code) {
    restore_console();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(code));
    std::_Exit(code);
}

void prepare_process() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    found_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (HANDLE errors = GetStdHandle(STD_ERROR_HANDLE); GetConsoleMode(errors, &found_mode) != FALSE) {
        SetConsoleMode(errors, found_mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    std::atexit(restore_console);
    listen_to_console();
}

} // namespace lifebreak::platform
