#pragma once

#include <cstdint>

// How the arena talks to lifebreak-bot. Both ends are one build, so none of this is a promise to anyone.
//
// With an argument, the runner supervises that shell command, which speaks the bot protocol itself. Without one it
// reads a Setup and the script, then the JSON of each message, and writes Reports.
namespace lifebreak::wire {

/// Precedes the script and each message, and counts their bytes.
using TextSize = std::uint64_t;

struct Setup {
    std::uint64_t seed = 0;
};

/// Every kind but `log` and `answer` is a fault, after which the runner ends.
enum class Kind : std::uint32_t {
    log,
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
};

constexpr std::uint32_t max_text_size = 32 << 10;

/// A report is followed by `text_size` bytes of text. A number that the script's reply lacks is NaN.
struct Report {
    Kind kind = Kind::log;
    std::uint32_t text_size = 0;
    /// The script's line where a fault happened, or 0.
    std::int64_t line = 0;
    double id = 0;
    double target = 0;
    /// The instructions spent on this message. The first message's count includes loading the script.
    std::uint64_t instructions = 0;
    std::uint64_t peak_heap_bytes = 0;
};

} // namespace lifebreak::wire
