#include "arena/script_faults.hpp"

#include "bot_runner/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

struct NewerFeature {
    /// The text in a line of code that shows that the feature is used.
    std::string_view sign;
    std::string_view name;
};

constexpr auto newer_syntax = std::to_array<NewerFeature>({
    {"=>", "an arrow function"},
    {"let ", "`let`"},
    {"`", "a template string"},
    {"class ", "`class`"},
    {" of ", "for...of"},
    {"...", "spread syntax"},
    {"async ", "`async`"},
    {"import ", "`import`"},
    {"export ", "`export`"},
    {"?.", "`?.`"},
    {"??", "`??`"},
    {"const {", "destructuring"},
    {"const [", "destructuring"},
    {"var {", "destructuring"},
    {"var [", "destructuring"},
    {"(const ", "`const` in a loop"},
});

/// Names from newer JavaScript libraries, quoted as in Duktape's messages.
constexpr auto newer_library = std::to_array<std::string_view>(
    {"'Map'", "'Set'", "'WeakMap'", "'Promise'", "'BigInt'", "'require'", "'process'", "'fill'", "'find'",
     "'findIndex'", "'includes'", "'from'", "'entries'", "'values'", "'flat'", "'flatMap'", "'at'", "'padStart'"});

constexpr std::string_view use_node = "rewrite it, or name the bot node:FILE.js, which runs it through exec:node";

std::string abridged(std::string_view text) {
    constexpr std::size_t longest = 200;
    return text.size() <= longest ? std::string{text} : std::string{text.substr(0, longest)} + "...";
}

Fault syntax_fault(std::string_view error, std::string_view line) {
    // Duktape's note of the line is dropped, since the fault's sentence gives it.
    const std::string cause = "has a " + abridged(error.substr(0, error.rfind(" (line ")));
    if (error.find("end of input") != std::string_view::npos) {
        return {.cause = cause + " at its end", .advice = "A bracket, a brace or a quote is not closed."};
    }
    const std::string_view code = line.substr(0, line.find("//"));
    for (const NewerFeature& feature : newer_syntax) {
        if (code.find(feature.sign) != std::string_view::npos) {
            return {fmt::format("{}. Bots need ES5, and {} is newer: {}", cause, feature.name, use_node)};
        }
    }
    return {fmt::format("{}. Bots need ES5; if this is newer syntax, {}", cause, use_node)};
}

Fault exception_fault(std::string_view error) {
    const bool newer = std::ranges::any_of(newer_library, [&](auto name) { return error.find(name) != error.npos; });
    return {.cause = "threw " + abridged(error),
            .advice = newer ? fmt::format("Bots have only ES5's library: {}.", use_node)
                      : error.find("stack limit") != error.npos ? "It recursed too deeply; use a loop and a list."
                                                                : ""};
}

Fault fault_without_line(wire::Kind kind, std::string_view text, std::string_view line) {
    const std::string how_to_answer = "Call postMessage once for each message, with an object that repeats its id.";
    switch (kind) {
    case wire::Kind::syntax_error:
        return syntax_fault(text, line);
    case wire::Kind::exception:
        return exception_fault(text);
    case wire::Kind::over_budget:
        return {.cause = "went over its instruction budget",
                .advice =
                    fmt::format("It has {} instructions a message, and {} more in a game. Look for an endless loop.",
                                with_commas(instruction_quota.allowance), with_commas(instruction_quota.bank))};
    case wire::Kind::out_of_time:
        return {.cause = "went over its budget of processor time",
                .advice = "Look for a regular expression that backtracks, or a search of a huge array or string."};
    case wire::Kind::out_of_memory:
        return {.cause = "ran out of memory", .advice = fmt::format("It has {} MiB.", max_script_heap_bytes >> 20)};
    case wire::Kind::no_handler:
        return {.cause = "gave no reply, since it has no onmessage handler",
                .advice = "Start with: onmessage = function (event) { ... };"};
    case wire::Kind::no_reply:
        return {.cause = "gave no reply", .advice = how_to_answer};
    case wire::Kind::second_reply:
        return {.cause = "answered one message twice", .advice = how_to_answer};
    case wire::Kind::not_an_object:
        return {.cause = fmt::format("answered {}, which is not an object", abridged(text)), .advice = how_to_answer};
    case wire::Kind::closed:
        return {"exited by calling close()"};
    default:
        return {"crashed"};
    }
}

} // namespace

Fault script_fault(const wire::Report& report, std::string_view text, std::string_view script) {
    const auto line = static_cast<int>(report.line);
    Fault fault = fault_without_line(report.kind, text, line_of(script, line));
    fault.line = line;
    return fault;
}

std::string_view line_of(std::string_view script, int number) {
    const std::vector<std::string_view> lines = split(script, script.find('\n') == script.npos ? '\r' : '\n');
    return number >= 1 && number <= std::ssize(lines) ? trimmed(lines[number - 1]) : "";
}

} // namespace lifebreak
