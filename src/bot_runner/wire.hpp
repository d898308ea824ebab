#pragma once

#include <cstdint>

// How the arena talks to lifebreak-bot. Both ends are one build, so none of this is a promise to anyone.
//
// With an argument, the runner supervises that shell command, which speaks the bot protocol itself. Without one it
// reads a Setup and the name and text of each of the bot's files, then the JSON of each message, and writes Reports.
namespace lifebreak::wire {

/// Precedes each name, text and message, and counts its bytes.
using TextSize = std::uint64_t;

struct Setup {
    std::uint64_t seed = 0;
    std::uint32_t file_count = 0;
    /// Whether the first file, the bot's own, is a module.
    std::uint32_t is_module = 0;
};

/// The function that the host has each `throw` call first.
constexpr const char* throw_marker = "__noteThrow";
/// The file that a call stack gives for the runner's own JavaScript.
constexpr const char* scope_name = "<worker>";

/// Every kind but `log`, `stack` and `answer` is a fault, after which the runner ends.
enum class Kind : std::uint32_t {
    log,
    stack,  ///< precedes a fault
    answer, ///< its text is the direction
    syntax_error,
    exception,
    over_budget,
    out_of_time,
    out_of_memory,
    no_handler,
    no_reply,
    second_reply,
    not_an_object,
    closed,
    no_sandbox,
    no_meter,
};

constexpr std::uint32_t max_text_size = 32 << 10;

/// A report is followed by `text_size` bytes of text. A number that the script's reply lacks is NaN.
struct Report {
    Kind kind = Kind::log;
    std::uint32_t text_size = 0;
    double id = 0;
    double target = 0;
    /// 1 if the reply's `serve` is true.
    std::uint64_t serve = 0;
    /// The instructions spent on this message. The first message's count includes loading the script.
    std::uint64_t instructions = 0;
    std::uint64_t peak_heap_bytes = 0;
};

} // namespace lifebreak::wire
