#include "arena/bot_process.hpp"

#include "bot_runner/exit_code.hpp"
#include "bot_runner/wire.hpp"
#include "support/embedded.hpp"

#include <lifebreak/error.hpp>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

namespace lifebreak {

std::span<const EmbeddedFile> bot_runner_files();

namespace {

constexpr const char* runner_name = "lifebreak-bot";

[[noreturn]] void fail_to_start(int error) {
    throw RunError("cannot start a bot's process: " + std::generic_category().message(error));
}

/// Renumbered if need be, so that giving the child its own four descriptors cannot overwrite it.
Descriptor clear_of_child_streams(Descriptor descriptor) {
    if (descriptor.get() >= 0 && descriptor.get() <= wire::lifeline) {
        descriptor = Descriptor{fcntl(descriptor.get(), F_DUPFD_CLOEXEC, wire::lifeline + 1)};
    }
    if (descriptor.get() < 0) {
        fail_to_start(errno);
    }
    return descriptor;
}

Descriptor runner_in_memory() {
    const std::string_view program = bot_runner_files().front().contents;
    Descriptor file = clear_of_child_streams(Descriptor{memfd_create(runner_name, MFD_CLOEXEC | MFD_ALLOW_SEALING)});
    if (write(file.get(), program.data(), program.size()) != std::ssize(program)) {
        fail_to_start(errno);
    }
    fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW);
    return file;
}

/// A fresh program rather than a fork, since the host has threads and may hold a Vulkan device.
pid_t spawn_runner(std::optional<std::string> command, const std::array<int, wire::lifeline + 1>& streams) {
    static const Descriptor runner = runner_in_memory();
    const std::string path = "/proc/self/fd/" + std::to_string(runner.get());
    std::string name = runner_name;
    std::array<char*, 3> arguments{name.data(), command ? command->data() : nullptr, nullptr};
    std::array<char*, 1> no_environment{};

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < std::ssize(streams); ++stream) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    sigset_t signals;
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // In a process group of its own, Ctrl-C reaches only the host, which would otherwise blame the bot for dying.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    pid_t id = 0;
    const int error = posix_spawn(&id, path.c_str(), &actions, &attributes, arguments.data(),
                                  command ? environ : no_environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        fail_to_start(error);
    }
    return id;
}

/// Closes `reader` at the end of its stream.
void receive(Descriptor& reader, std::string& received) {
    std::array<char, 64 << 10> buffer;
    const ssize_t count = read(reader.get(), buffer.data(), buffer.size());
    if (count > 0) {
        received.append(buffer.data(), count);
    } else if (count == 0 || errno != EINTR) {
        reader = {};
    }
}

} // namespace

BotProcess::BotProcess(const std::optional<std::string>& command) : stop_signal_{command ? SIGTERM : SIGKILL} {
    Pipe output = open_pipe();
    Pipe errors = open_pipe();
    fcntl(input_.writer.get(), F_SETFL, O_NONBLOCK);
    id_ =
        spawn_runner(command, {input_.reader.get(), output.writer.get(), errors.writer.get(), lifeline_.reader.get()});
    output_reader_ = std::move(output.reader);
    errors_reader_ = std::move(errors.reader);
}

BotProcess::Pipe BotProcess::open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        fail_to_start(errno);
    }
    return {clear_of_child_streams(Descriptor{ends[0]}), clear_of_child_streams(Descriptor{ends[1]})};
}

void BotProcess::send(std::string_view bytes) {
    unsent_ += bytes;
    flush();
}

void BotProcess::flush() {
    unsent_.erase(0, std::max<ssize_t>(write(input_.writer.get(), unsent_.data(), unsent_.size()), 0));
}

bool BotProcess::exchange(int milliseconds) {
    if (output_reader_.get() < 0) {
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

int BotProcess::stop() {
    if (const pid_t id = std::exchange(id_, 0); id != 0) {
        kill(id, stop_signal_);
        // A keeper that someone has suspended could not clean up.
        kill(id, SIGCONT);
        int status = 0;
        while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
        }
        exit_code_ = exit_code_of(status);
    }
    return exit_code_;
}

} // namespace lifebreak
