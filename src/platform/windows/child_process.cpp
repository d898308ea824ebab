#include "platform/child_process.hpp"

#include "platform/windows/launch.hpp"
#include "platform/windows/pipe.hpp"

namespace lifebreak::platform {
namespace {

/// The system's libraries may not load without this one variable.
std::wstring least_environment() {
    return L"SystemRoot=" + environment_variable(L"SystemRoot") + L'\0';
}

} // namespace

// Stopping gracefully is not needed here, since a job also ends whatever the child has started.
struct ChildProcess::State {
    State(const std::filesystem::path& program, std::string name, Options options)
        : processes{[&] {
              const std::array ends{input.take_child_end(), output.take_child_end(), errors.take_child_end()};
              options.arguments.insert(options.arguments.begin(), std::move(name));
              return ProcessTree{
                  {.program = program,
                   .command_line = command_line_of(options.arguments),
                   .streams = {native(ends[0]), native(ends[1]), native(ends[2])},
                   .environment = options.inherits_environment ? std::nullopt : std::optional{least_environment()},
                   .console = DETACHED_PROCESS}};
          }()} {}

    Pipe input{Pipe::Direction::to_child};
    Pipe output{Pipe::Direction::from_child};
    Pipe errors{Pipe::Direction::from_child};
    ProcessTree processes;
    std::string unsent;
    std::optional<int> exit_code;
};

ChildProcess::ChildProcess(const ProgramImage& program, Options options)
    : state_{std::make_unique<State>(program.path_, program.name_, std::move(options))} {}

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments)
    : state_{std::make_unique<State>(program, program.string(),
                                     Options{.arguments = std::move(arguments), .inherits_environment = true})} {}

ChildProcess::~ChildProcess() {
    stop();
}

void ChildProcess::send(std::string_view bytes) {
    state_->unsent += bytes;
    state_->input.send(state_->unsent);
}

bool ChildProcess::is_sending() const {
    return !state_->unsent.empty() || state_->input.is_busy();
}

void ChildProcess::close_input() {
    state_->input.close();
}

bool ChildProcess::exchange(int milliseconds) {
    State& state = *state_;
    if (!state.output.is_open()) {
        return false;
    }
    const auto moves_bytes = [&] {
        const bool was_sending = is_sending();
        state.input.send(state.unsent);
        const bool got_output = state.output.receive(output_);
        const bool got_errors = state.errors.receive(errors_);
        return got_output || got_errors || was_sending != is_sending();
    };
    if (!moves_bytes() && state.output.is_open()) {
        std::array<HANDLE, 3> events{};
        DWORD count = 0;
        for (const Pipe* pipe : {&state.input, &state.output, &state.errors}) {
            if (pipe->is_busy()) {
                events.at(count++) = pipe->event();
            }
        }
        WaitForMultipleObjects(count, events.data(), FALSE, milliseconds);
        moves_bytes();
    }
    if (!state.output.is_open()) {
        // A process closes its streams a moment before it has an exit code, and its last words may still be unread.
        constexpr DWORD milliseconds_to_end = 1000;
        state.processes.wait(milliseconds_to_end);
        state.errors.receive(errors_);
        state.errors.receive(errors_);
    }
    return true;
}

int ChildProcess::stop() {
    if (!state_->exit_code) {
        state_->exit_code = state_->processes.stop();
    }
    return *state_->exit_code;
}

} // namespace lifebreak::platform
