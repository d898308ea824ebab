#include "platform/child_process.hpp"

#include "platform/linux/child_conventions.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

namespace lifebreak::platform {
namespace {

[[noreturn]] void fail_to_start(int error) {
    throw std::system_error(error, std::generic_category());
}

/// Renumbers a descriptor if need be, so that giving the child its own four descriptors cannot overwrite it.
Handle clear_of_child_streams(Handle descriptor) {
    if (descriptor.is_open() && descriptor.get() <= lifeline_descriptor) {
        descriptor = Handle{fcntl(descriptor.get(), F_DUPFD_CLOEXEC, lifeline_descriptor + 1)};
    }
    if (!descriptor.is_open()) {
        fail_to_start(errno);
    }
    return descriptor;
}

/// Spawns rather than forks, since this process has threads and may hold a Vulkan device.
pid_t spawn(const std::string& path, std::vector<std::string> words, bool inherits_environment,
            const std::array<int, lifeline_descriptor + 1>& streams) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    std::array<char*, 1> no_environment{};

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < std::ssize(streams); ++stream) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    sigset_t signals;
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // A process group of its own keeps Ctrl-C from the child, whose death would otherwise look like its own fault.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    pid_t id = 0;
    const int error = posix_spawn(&id, path.c_str(), &actions, &attributes, arguments.data(),
                                  inherits_environment ? environ : no_environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        fail_to_start(error);
    }
    return id;
}

/// Closes `reader` at the end of its stream.
void receive(Handle& reader, std::string& received) {
    std::array<char, 64 << 10> buffer;
    const ssize_t count = read(reader.get(), buffer.data(), buffer.size());
    if (count > 0) {
        received.append(buffer.data(), count);
    } else if (count == 0 || errno != EINTR) {
        reader = {};
    }
}

} // namespace

ProgramImage::ProgramImage(std::string name, std::string_view bytes)
    : name_{std::move(name)}, file_{clear_of_child_streams(
                                  Handle{memfd_create(name_.c_str(), MFD_CLOEXEC | MFD_ALLOW_SEALING)})} {
    if (write(file_.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        fail_to_start(errno);
    }
    fcntl(file_.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW);
    path_ = "/proc/self/fd/" + std::to_string(file_.get());
}

struct ChildProcess::State {
    struct Pipe {
        Handle reader;
        Handle writer;
    };

    static Pipe open_pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            fail_to_start(errno);
        }
        return {clear_of_child_streams(Handle{ends[0]}), clear_of_child_streams(Handle{ends[1]})};
    }

    State(const std::filesystem::path& program, std::string name, Options options)
        : stops_gracefully{options.stops_gracefully} {
        Pipe output = open_pipe();
        Pipe errors = open_pipe();
        fcntl(input.writer.get(), F_SETFL, O_NONBLOCK);
        options.arguments.insert(options.arguments.begin(), std::move(name));
        id = spawn(program, std::move(options.arguments), options.inherits_environment,
                   {input.reader.get(), output.writer.get(), errors.writer.get(), lifeline.reader.get()});
        output_reader = std::move(output.reader);
        errors_reader = std::move(errors.reader);
    }

    void flush() { unsent.erase(0, std::max<ssize_t>(write(input.writer.get(), unsent.data(), unsent.size()), 0)); }

    /// Both ends stay open here, so that writing to a child that has died cannot end this process.
    Pipe input = open_pipe();
    Pipe lifeline = open_pipe();
    Handle output_reader;
    Handle errors_reader;
    pid_t id = 0;
    bool stops_gracefully;
    int exit_code = 0;
    std::string unsent;
};

ChildProcess::ChildProcess(const ProgramImage& program, Options options)
    : state_{std::make_unique<State>(program.path_, program.name_, std::move(options))} {}

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments)
    : state_{std::make_unique<State>(program, program,
                                     Options{.arguments = std::move(arguments), .inherits_environment = true})} {}

ChildProcess::~ChildProcess() {
    stop();
}

void ChildProcess::send(std::string_view bytes) {
    state_->unsent += bytes;
    state_->flush();
}

bool ChildProcess::is_sending() const {
    return !state_->unsent.empty();
}

void ChildProcess::close_input() {
    state_->input.writer = {};
}

bool ChildProcess::exchange(int milliseconds) {
    if (!state_->output_reader.is_open()) {
        return false;
    }
    std::array<pollfd, 3> streams{{{.fd = state_->output_reader.get(), .events = POLLIN},
                                   {.fd = state_->errors_reader.get(), .events = POLLIN},
                                   {.fd = is_sending() ? state_->input.writer.get() : -1, .events = POLLOUT}}};
    poll(streams.data(), streams.size(), milliseconds);
    if (streams[0].revents != 0) {
        receive(state_->output_reader, output_);
    }
    if (streams[1].revents != 0) {
        receive(state_->errors_reader, errors_);
    }
    if (streams[2].revents != 0) {
        state_->flush();
    }
    return true;
}

int ChildProcess::stop() {
    if (const pid_t id = std::exchange(state_->id, 0); id != 0) {
        kill(id, state_->stops_gracefully ? SIGTERM : SIGKILL);
        // A child that someone has suspended must run again to clean up.
        kill(id, SIGCONT);
        int status = 0;
        while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
        }
        state_->exit_code = exit_code_of(status);
    }
    return state_->exit_code;
}

} // namespace lifebreak::platform
