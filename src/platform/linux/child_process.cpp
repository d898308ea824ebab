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
#include <cstdlib>
#include <sstream>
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

std::optional<std::filesystem::path> find_program(std::string_view name) {
    const char* folders = std::getenv("PATH");
    std::istringstream list{folders != nullptr ? folders : "/usr/bin:/bin"};
    for (std::string folder; std::getline(list, folder, ':');) {
        const std::filesystem::path program = std::filesystem::path{folder} / name;
        if (std::error_code unknown;
            std::filesystem::is_regular_file(program, unknown) && access(program.c_str(), X_OK) == 0) {
            return program;
        }
    }
    return std::nullopt;
}

ProgramImage::ProgramImage(std::string name, std::string_view bytes)
    : name_{std::move(name)}, file_{clear_of_child_streams(
                                  Handle{memfd_create(name_.c_str(), MFD_CLOEXEC | MFD_ALLOW_SEALING)})} {
    if (write(file_.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        fail_to_start(errno);
    }
    fcntl(file_.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW);
}

ChildProcess::ChildProcess(const ProgramImage& program, Options options) : stops_gracefully_{options.stops_gracefully} {
    std::vector arguments{program.name_};
    if (options.argument) {
        arguments.push_back(std::move(*options.argument));
    }
    start("/proc/self/fd/" + std::to_string(program.file_.get()), std::move(arguments), options.inherits_environment);
}

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program);
    start(program, std::move(arguments), true);
}

void ChildProcess::start(const std::string& path, std::vector<std::string> arguments, bool inherits_environment) {
    Pipe output = open_pipe();
    Pipe errors = open_pipe();
    fcntl(input_.writer.get(), F_SETFL, O_NONBLOCK);
    id_ = spawn(path, std::move(arguments), inherits_environment,
                {input_.reader.get(), output.writer.get(), errors.writer.get(), lifeline_.reader.get()});
    output_reader_ = std::move(output.reader);
    errors_reader_ = std::move(errors.reader);
}

ChildProcess::Pipe ChildProcess::open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        fail_to_start(errno);
    }
    return {clear_of_child_streams(Handle{ends[0]}), clear_of_child_streams(Handle{ends[1]})};
}

void ChildProcess::send(std::string_view bytes) {
    unsent_ += bytes;
    flush();
}

void ChildProcess::flush() {
    unsent_.erase(0, std::max<ssize_t>(write(input_.writer.get(), unsent_.data(), unsent_.size()), 0));
}

bool ChildProcess::exchange(int milliseconds) {
    if (!output_reader_.is_open()) {
        return false;
    }
    std::array<pollfd, 3> streams{{{.fd = output_reader_.get(), .events = POLLIN},
                                   {.fd = errors_reader_.get(), .events = POLLIN},
                                   {.fd = unsent_.empty() ? -1 : input_.writer.get(), .events = POLLOUT}}};
    poll(streams.data(), streams.size(), milliseconds);
    if (streams[0].revents != 0) {
        receive(output_reader_, output_);
    }
    if (streams[1].revents != 0) {
        receive(errors_reader_, errors_);
    }
    if (streams[2].revents != 0) {
        flush();
    }
    return true;
}

int ChildProcess::stop() {
    if (const pid_t id = std::exchange(id_, 0); id != 0) {
        kill(id, stops_gracefully_ ? SIGTERM : SIGKILL);
        // A child that someone has suspended must run again to clean up.
        kill(id, SIGCONT);
        int status = 0;
        while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
        }
        exit_code_ = exit_code_of(status);
    }
    return exit_code_;
}

} // namespace lifebreak::platform
