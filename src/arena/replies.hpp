#pragma once

#include "bot_runner/wire.hpp"

#include <optional>
#include <string>
#include <string_view>

// Reading what a bot's process wrote, which may be anything. Each takes one whole item off the front, if there is one,
// and throws a Fault for what can never become one.
namespace lifebreak {

/// What a bot replied, whichever game it is for.
struct Answer {
    std::optional<double> id;
    std::string direction;
    std::optional<double> target;
    bool serve = false;

    /// What the script that runs node: bots sends in place of an answer.
    struct Exception {
        std::string error;
        std::string stack;
    };
    std::optional<Exception> exception;
};

/// Takes a program's line of JSON.
[[nodiscard]] std::optional<Answer> take_reply_line(std::string& output);

struct RunnerReport {
    wire::Report header;
    /// Points into the output.
    std::string_view text;
};

/// Takes a report from a script's runner.
[[nodiscard]] std::optional<RunnerReport> take_runner_report(std::string_view& output);

} // namespace lifebreak
