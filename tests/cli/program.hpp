#pragma once

#include "testing/process.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <thread>

namespace lifebreak {

/// The built program with these arguments, no display, and the validation layer on.
inline Command program(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), LIFEBREAK_PROGRAM);
    return {std::move(arguments), {"DISPLAY", "WAYLAND_DISPLAY", "LIFEBREAK_VALIDATE=1"}};
}

inline Command with_environment(Command command, const std::vector<std::string>& changes) {
    command.environment.insert(command.environment.end(), changes.begin(), changes.end());
    return command;
}

inline Command without_vulkan(Command command) {
    return with_environment(std::move(command), {"VK_DRIVER_FILES", "VK_ICD_FILENAMES=/nonexistent.json"});
}

/// What the command prints with --json. It must succeed without a word on standard error.
inline nlohmann::json json_from(Command command) {
    command.arguments.emplace_back("--json");
    const Outcome outcome = run_process(command);
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.errors, "");
    return nlohmann::json::parse(outcome.output);
}

/// The command must fail with one or two lines on standard error that hold `cause`.
inline void expect_refusal(const Command& command, int exit_code, std::string_view cause) {
    SCOPED_TRACE(testing::PrintToString(command.arguments));
    const Outcome outcome = run_process(command);
    EXPECT_EQ(outcome.exit_code, exit_code);
    EXPECT_THAT(outcome.errors, testing::HasSubstr(cause));
    EXPECT_LE(std::ranges::count(outcome.errors, '\n'), 2) << outcome.errors;
    EXPECT_EQ(outcome.output, "");
}

/// Presses Ctrl-C as soon as the program is ready for it, and waits for its end.
inline Outcome interrupt(Process& running) {
    // The kernel lists the signals that a process catches as a mask, in which SIGINT is 2.
    const auto catches_interrupts = [&] {
        const std::string status = contents_of("/proc/" + std::to_string(running.id()) + "/status");
        return (std::stoull(status.substr(status.find("SigCgt:") + 7), nullptr, 16) & 2U) != 0;
    };
    while (!catches_interrupts()) {
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
    running.send_signal(SIGINT);
    return running.wait();
}

} // namespace lifebreak
