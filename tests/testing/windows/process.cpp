#include "testing/process.hpp"

#include "platform/programs.hpp"
#include "platform/windows/launch.hpp"

#include <tlhelp32.h>

#include <map>

namespace lifebreak {
namespace {

std::wstring environment_with(const std::vector<std::string>& changes) {
    std::map<std::wstring, std::wstring> variables;
    const auto apply = [&](std::wstring change) {
        // The names of the variables that keep each drive's folder begin with an equals sign.
        const std::size_t equals = change.find(L'=', 1);
        std::wstring name = change.substr(0, equals);
        CharUpperW(name.data());
        variables.erase(name);
        if (equals != std::wstring::npos) {
            variables.emplace(std::move(name), std::move(change));
        }
    };
    wchar_t* const own = GetEnvironmentStringsW();
    for (const wchar_t* variable = own; *variable != 0; variable += wcslen(variable) + 1) {
        apply(variable);
    }
    FreeEnvironmentStringsW(own);
    for (const std::string& change : changes) {
        apply(platform::to_wide(change));
    }
    std::wstring block;
    for (const auto& [name, variable] : variables) {
        block.append(variable).push_back(L'\0');
    }
    return block;
}

platform::Handle open_stream(const std::string& file) {
    return platform::owning(CreateFileA(file.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                        nullptr, OPEN_EXISTING, 0, nullptr));
}

/// Wine knows the times of another process's threads, but not their sum.
double processor_seconds_of(DWORD id) {
    const platform::Handle list = platform::owning(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
    double seconds = 0;
    THREADENTRY32 entry{.dwSize = sizeof entry};
    for (BOOL more = Thread32First(native(list), &entry); more != FALSE; more = Thread32Next(native(list), &entry)) {
        if (entry.th32OwnerProcessID == id) {
            const platform::Handle thread =
                platform::owning(OpenThread(THREAD_QUERY_INFORMATION, FALSE, entry.th32ThreadID));
            FILETIME other{};
            FILETIME own{};
            GetThreadTimes(native(thread), &other, &other, &other, &own);
            seconds += own.dwLowDateTime / 1e7;
        }
    }
    return seconds;
}

} // namespace

struct Process::State {
    platform::ProcessTree processes;
};

Process::Process(const Command& command) {
    const std::string& name = command.arguments.front();
    const std::array files{open_stream(streams_.write("input", command.input)),
                           open_stream(streams_.write("output", "")), open_stream(streams_.write("errors", ""))};
    state_ = std::make_unique<State>(State{platform::ProcessTree{
        {.program = platform::find_program(name).value_or(name),
         .command_line = platform::command_line_of(command.arguments),
         .streams = {platform::native(files[0]), platform::native(files[1]), platform::native(files[2])},
         .environment = environment_with(command.environment),
         .console = CREATE_NO_WINDOW}}});
}

Process::~Process() {
    kill();
}

int Process::id() const {
    return static_cast<int>(state_->processes.id());
}

void Process::kill() const {
    state_->processes.stop();
}

// Ctrl-C goes to every program on a console, so this one joins the other's for a moment, and ignores the key.
void Process::press_ctrl_c() const {
    static const PHANDLER_ROUTINE ignore = [](DWORD /*event*/) -> BOOL { return TRUE; };
    FreeConsole();
    platform::require(AttachConsole(id()) != FALSE);
    SetConsoleCtrlHandler(ignore, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    state_->processes.wait(INFINITE);
    FreeConsole();
    AttachConsole(ATTACH_PARENT_PROCESS);
}

// Nothing shows whether a process has a handler, but one that has worked for a second is past its start.
bool Process::catches_ctrl_c() const {
    return processor_seconds_of(id()) > 1;
}

Outcome Process::wait() {
    state_->processes.wait(INFINITE);
    return {state_->processes.stop(), output_so_far(), errors_so_far()};
}

// Wine does not pass a program's variables on to Linux's drivers. So a copy runs, beside a loader that cannot be
// loaded.
Command without_vulkan(Command command) {
    static const ScratchFolder folder;
    const std::filesystem::path copy = folder.path() / std::filesystem::path{command.arguments.front()}.filename();
    if (!std::filesystem::exists(copy)) {
        std::filesystem::copy_file(command.arguments.front(), copy);
        folder.write("vulkan-1.dll", "no library");
    }
    command.arguments.front() = copy.string();
    return command;
}

} // namespace lifebreak
