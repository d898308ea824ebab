#pragma once

#include "testing/process.hpp"
#include "testing/system.hpp"
#include "testing/waiting.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
#include <thread>

namespace lifebreak {

/// The built program with these arguments, no display, and the validation layer on unless LIFEBREAK_VALIDATE is 0.
inline Command program(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), LIFEBREAK_PROGRAM);
    const char* validate = std::getenv("LIFEBREAK_VALIDATE");
    return {
        std::move(arguments),
        {"DISPLAY", "WAYLAND_DISPLAY", std::string{"LIFEBREAK_VALIDATE="} + (validate != nullptr ? validate : "1")}};
}

inline Command with_environment(Command command, const std::vector<std::string>& changes) {
    command.environment.insert(command.environment.end(), changes.begin(), changes.end());
    return command;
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

inline void wait_until_interruptible(const Process& running) {
    ASSERT_TRUE(comes_true([&] { return running.catches_ctrl_c(); })) << running.errors_so_far();
}

/// Presses Ctrl-C as soon as the program is ready for it, and waits for its end.
inline Outcome interrupt(Process& running) {
    wait_until_interruptible(running);
    running.press_ctrl_c();
    return running.wait();
}

} // namespace lifebreak
