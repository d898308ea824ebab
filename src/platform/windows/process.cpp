#include "platform/process.hpp"

#include "platform/windows/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>

namespace lifebreak::platform {
namespace {

std::atomic<void (*)()> ctrl_c_handler = nullptr;

// The console outlives this program, so it is left as it was found.
UINT found_code_page = 0;
DWORD found_mode = 0;

void restore_console() {
    SetConsoleOutputCP(found_code_page);
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), found_mode);
}

BOOL WINAPI on_console_event(DWORD event) {
    const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (void (*handler)() = is_key ? ctrl_c_handler.exchange(nullptr) : nullptr) {
        handler();
        return TRUE;
    }
    restore_console();
    return FALSE;
}

void listen_to_console() {
    [[maybe_unused]] static const BOOL listening = SetConsoleCtrlHandler(on_console_event, TRUE);
}

} // namespace

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

void on_next_ctrl_c(void (*handler)()) {
    ctrl_c_handler = handler;
    listen_to_console();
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
