#include "platform/sandbox/supervisor.hpp"

#include "platform/exit_code.hpp"
#include "platform/programs.hpp"
#include "platform/windows/launch.hpp"

namespace lifebreak::platform {
namespace {

int supervise(std::filesystem::path program, std::wstring command_line) {
    try {
        // A hidden console keeps the programs that it starts from each opening a window.
        const ProcessTree processes{{.program = std::move(program),
                                     .command_line = std::move(command_line),
                                     .streams = {GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE),
                                                 GetStdHandle(STD_ERROR_HANDLE)},
                                     .console = CREATE_NO_WINDOW}};
        processes.wait(INFINITE);
        return processes.stop();
    } catch (const std::system_error&) {
        return exit_not_runnable;
    }
}

} // namespace

int supervise_command(const char* command) {
    // These flags skip the user's start-up commands, and take what lies between the outer quotes as it is.
    const int code = supervise(std::filesystem::path{environment_variable(L"SystemRoot")} / L"System32" / L"cmd.exe",
                               L"cmd.exe /d /s /c \"" + to_wide(command) + L'"');
    constexpr int unknown_command = 9009;
    return code == unknown_command ? exit_not_found : code;
}

int supervise_program(const std::vector<std::string>& words) {
    const std::optional<std::filesystem::path> program = find_program(words.front());
    return program ? supervise(*program, command_line_of(words)) : exit_not_found;
}

} // namespace lifebreak::platform
